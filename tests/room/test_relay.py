"""What a room promises, with each relay behind it."""

import asyncio
import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from svm_ui.room import codes, polls, relay
from svm_ui.room.redis_relay import RedisRelay
from svm_ui.server.endpoints import RefusedError, all_endpoints
from tests.room.people import Phone, Teacher, goal, vote
from tests.server.asking import ask


async def post(name, fields):
    endpoint = all_endpoints()[name]
    try:
        return msgspec.to_builtins(await endpoint(msgspec.json.decode(json.dumps(fields), type=endpoint.ask)))
    except RefusedError as error:
        return {"error": error.refusal.error}


@pytest.fixture(params=["memory", "redis"])
def run(request, monkeypatch):
    """Runs a coroutine function, given a teacher whose room is open and a phone that is in it."""

    def run_(scenario):
        async def main():
            own = (
                relay.MemoryRelay()
                if request.param == "memory"
                else RedisRelay(request.getfixturevalue("redis_url"))
            )
            for module in (polls, codes):
                monkeypatch.setattr(module, "relay", lambda: own)
            monkeypatch.setattr(codes, "_forgiven_at", 0.0)
            teacher = Teacher(post)
            await teacher.tell()
            phone = Phone(post, teacher.room)
            await phone.tell()
            await asyncio.wait_for(scenario(teacher, phone), 15)

        asyncio.run(main())

    return run_


async def is_waiting(task):
    await asyncio.sleep(0.1)
    return not task.done()


def test_a_change_wakes_the_phones_and_a_response_wakes_only_the_teacher(run):
    async def scenario(teacher, phone):
        other = Phone(post, teacher.room)
        await other.tell()
        await teacher.wait()
        listening, leading = asyncio.create_task(other.wait()), asyncio.create_task(teacher.wait())
        await phone.vote(2)
        assert (await leading)["seats"][phone.id]["seat"]["responses"]["q/0"]["option"] == 2
        assert await is_waiting(listening)
        await teacher.tell({"part": "best"})
        assert (await listening)["showing"]["part"] == "best"

    run(scenario)


def test_a_phone_learns_nothing_private_and_changes_only_its_own_seat(run):
    async def scenario(teacher, phone):
        await phone.tell(number="20261234", responses={"q/0": vote(7)})
        await teacher.tell(
            access={"pairing": True},
            preview={"following": "", "notes": None, "title": "unrevealed", "present": 1, "rows": []},
        )
        for seat in ({}, {"remote": True, "commands": [[1, "next"]]}):
            curious = Phone(post, teacher.room)
            curious.ask["token"] = phone.id.ljust(64, "0")
            heard = json.dumps(await curious.tell(**seat))
            assert '"in"' in heard
            assert [
                word for word in ("20261234", "option", "unrevealed", teacher.secret) if word in heard
            ] == []

        # The id, which the QR code shows, is not the secret: it opens another room.
        usurper = Teacher(post)
        assert (await usurper.tell({"part": "best"}, secret=teacher.room))["seats"] == {}
        assert (await phone.tell())["showing"]["part"] == "lines"
        assert (await teacher.tell())["seats"][phone.id]["seat"]["responses"]["q/0"]["option"] == 7

        await teacher.tell(access={"remote": curious.id, "pairing": False})
        assert (await curious.tell())["preview"]["title"] == "unrevealed"
        assert (await Phone(post, teacher.room).tell(remote=True))["status"] == "locked"

    run(scenario)


def test_a_late_request_undoes_nothing(run):
    async def scenario(teacher, phone):
        await phone.tell(turn=50, number="2")
        await phone.tell(turn=9, number="1")
        assert (await teacher.tell(revision=50))["seats"][phone.id]["seat"]["number"] == "2"
        assert await teacher.tell({"part": "best"}, revision=9) == {"error": "superseded"}

    run(scenario)


def test_a_locked_room_keeps_its_own_and_lets_the_others_in_when_it_opens(run):
    async def scenario(teacher, phone):
        await teacher.tell(access={"admitted": [phone.id]})
        late = Phone(post, teacher.room)
        assert [(await one.tell())["status"] for one in (phone, late)] == ["in", "locked"]
        outside = asyncio.create_task(late.wait())
        assert list((await teacher.tell())["seats"]) == [phone.id]
        await teacher.tell(access={"admitted": None})
        assert (await outside)["status"] == "in"

    run(scenario)


def test_a_phone_waits_for_a_room_that_is_not_back_yet(run):
    async def scenario(*_):
        teacher = Teacher(post)
        early = Phone(post, teacher.room)
        assert (await early.vote(1))["status"] == "absent"
        waiting = asyncio.create_task(early.wait())
        assert await is_waiting(waiting)
        await teacher.tell()
        assert (await waiting)["status"] == "in"
        assert (await teacher.tell())["seats"][early.id]["seat"]["responses"]["q/0"]["option"] == 1

    run(scenario)


def test_a_student_who_sleeps_or_leaves_is_not_counted_and_comes_back_once(run, monkeypatch):
    async def present(teacher):
        return [one["present"] for one in (await teacher.tell())["seats"].values()]

    async def scenario(teacher, phone):
        monkeypatch.setattr(polls, "PRESENT_SECONDS", 0)
        assert await present(teacher) == [False]
        monkeypatch.setattr(polls, "PRESENT_SECONDS", 60)
        await phone.tell()
        assert await present(teacher) == [True]
        await phone.tell(left=True)
        assert await present(teacher) == [False]

    run(scenario)


def test_each_limit_is_refused(run, monkeypatch):
    async def scenario(teacher, phone):
        monkeypatch.setattr(polls, "MAX_ROOMS", 1)
        monkeypatch.setattr(polls, "MAX_STUDENTS", 1)
        assert await Teacher(post).tell() == {"error": "no_room_left"}
        assert (await Phone(post, teacher.room).tell())["status"] == "full"
        assert await phone.tell(responses={"q/0": {"type": "typed", "tries": [[["9" * 100] * 12] * 2]}}) == {
            "error": "too_big"
        }
        assert "seats" in await teacher.tell()

    run(scenario)


def test_an_ended_room_and_a_rehearsal_keep_no_class_out(run, monkeypatch):
    async def scenario(teacher, phone):
        monkeypatch.setattr(polls, "MAX_ROOMS", 1)
        await teacher.tell({"ended": True})
        assert (await phone.tell())["showing"]["ended"]
        for _ in range(3):
            rehearsal = Teacher(post, rehearsal=True)
            code = (await rehearsal.tell())["code"]
            await rehearsal.tell({"ended": True})
            # The one place for a room that has ended is taken, so nothing of this one stays.
            assert await post("room.find", {"code": code}) == {"error": "unknown_code"}
            assert (await Phone(post, rehearsal.room).tell())["status"] == "absent"
        assert "seats" in await Teacher(post, rehearsal=True).tell()
        assert "seats" in await Teacher(post).tell()
        assert await Teacher(post).tell() == {"error": "no_room_left"}

    run(scenario)


def test_a_seat_is_free_at_once_and_what_it_held_still_reaches_the_teacher(run, monkeypatch):
    async def scenario(teacher, phone):
        monkeypatch.setattr(polls, "MAX_STUDENTS", 1)
        other = Phone(post, teacher.room)
        assert (await other.tell())["status"] == "full"
        outside = asyncio.create_task(other.wait())
        assert await is_waiting(outside)
        overtaken = phone.ask | {"seen": ""}
        await phone.tell(left=True, responses={"q/0": vote(2)})
        assert (await outside)["status"] == "in"
        await post("room.follow", overtaken)
        gone = (await teacher.tell())["seats"][phone.id]
        assert (gone["present"], gone["seat"]["responses"]) == (False, {"q/0": vote(2)})
        assert list((await teacher.tell(access={"pairing": True}))["seats"]) == [other.id]
        assert (await Phone(post, teacher.room).tell(remote=True))["status"] == "in"

    run(scenario)


def test_a_phone_hears_only_its_own_results_and_that_its_responses_were_received(run):
    async def scenario(teacher, phone):
        other = Phone(post, teacher.room)
        await other.tell()
        assert (await phone.tell(responses={"task/0": goal(done=True), "q/0": vote(1)}))["received"] == 0
        assert list((await teacher.tell())["seats"][phone.id]["seat"]["responses"]) == ["task/0", "q/0"]
        # Being received is not worth a reply of its own.
        await teacher.tell()
        late = {"key": "q/0", "why": "late", "option": None}
        told, untold = asyncio.create_task(phone.wait()), asyncio.create_task(other.wait())
        assert await is_waiting(told)
        await teacher.tell(feedback={"results": {phone.id: [1.5]}, "uncounted": {phone.id: late}})
        heard = await told
        assert (heard["results"], heard["uncounted"], heard["received"]) == ([1.5], late, 2)
        assert await is_waiting(untold)

    run(scenario)


def test_a_locked_room_that_has_ended_says_that_it_has_ended(run):
    async def scenario(teacher, _):
        await teacher.tell({"ended": True}, {"admitted": []})
        assert (await Phone(post, teacher.room).tell())["showing"]["ended"]

    run(scenario)


def test_a_code_is_read_as_it_is_typed_and_guessing_is_slowed_for_codes_alone(run):
    async def scenario(teacher, phone):
        code = (await teacher.tell())["code"]
        for _ in range(2 * codes.BURST):
            assert await post("room.find", {"code": f" {code[:3].lower()}-{code[3:]} "}) == {
                "room": teacher.room
            }
        wrong = {"code": code[::-1] if code[::-1] != code else "CCCCCD"}
        errors = [(await post("room.find", wrong))["error"] for _ in range(2 * codes.BURST)]
        assert codes.BURST <= errors.count("unknown_code") < codes.BURST + 10
        assert await post("room.find", {"code": code}) == {"error": "slow_down"}
        assert (await Phone(post, teacher.room).tell())["status"] == "in"

    run(scenario)


@given(st.text(max_size=64) | st.text(codes.ALPHABET + "O0 -", max_size=8))
def test_any_text_as_a_code_gets_a_reason(text):
    assert ask("room.find", code=text)["error"] in {"bad_code", "unknown_code", "slow_down"}


def test_a_code_is_the_same_after_a_restart_and_is_never_shared(monkeypatch):
    async def claims(taken=""):
        own = relay.MemoryRelay()
        monkeypatch.setattr(codes, "relay", lambda: own)
        await own.put(f"code:{taken}", "another room", b".")
        return await codes.claim("a" * 64)

    first = asyncio.run(claims())
    assert asyncio.run(claims()) == first != asyncio.run(claims(first))
    assert not set(codes.ALPHABET) & set("0O1IL2Z5S6G8BUV")


def test_an_idle_room_frees_its_memory_with_no_further_request():
    async def main():
        own = relay.MemoryRelay(idle_seconds=0.05)
        await own.put("head", "", b"x" * 1000)
        await asyncio.sleep(0.2)
        # Nothing is left for a later sweep to find.
        return own.tables.expire(), await own.get("head", "")

    assert asyncio.run(main()) == ([], None)
