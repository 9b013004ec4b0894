"""After a set's whole life has gone through the real channel, no cache in the process holds any of it."""

import asyncio
import functools
import gc
import json
from types import FunctionType, ModuleType

from cachetools import Cache
from starlette.requests import Request

from svm_ui.server.channel import Channel
from svm_ui.server.endpoints import all_endpoints
from tests.homework import papers

SECRET, STUDENT, NAME, KEY = "5ec2e7" + "0" * 26, "90817263", "Zuleica", "Porque sim"


def cached_texts():
    """Every string that can be reached from a cache, without passing through code."""
    gc.collect()
    kinds = Cache, type(functools.cache(len))
    waiting, seen = [one for one in gc.get_objects() if issubclass(type(one), kinds)], {}
    while waiting:
        one = waiting.pop()
        if id(one) not in seen and not issubclass(type(one), type | ModuleType | FunctionType):
            seen[id(one)] = one
            waiting += [*one, *one.values()] if type(one) is dict else gc.get_referents(one)
    texts = (one for one in seen.values() if type(one) in (str, bytes))
    return "\n".join(one if type(one) is str else one.decode(errors="ignore") for one in texts)


async def live_through(channel):
    """Returns what must be forgotten."""
    asked = set()

    async def ask(name, /, **fields):
        async def receive():
            return {"type": "http.request", "body": json.dumps({"ask": fields}).encode()}

        asked.add(name)
        scope = {"type": "http", "headers": [], "query_string": b"", "path_params": {"name": name}}
        return json.loads((await channel.respond(Request(scope, receive))).body)["reply"]

    own = papers.own("choice", options=["a", "b"], explanation=KEY)
    scene = await ask("homework.scene", question=own)
    await ask("homework.check", question=own, **scene)
    made = papers.draft(papers.generated("solve"), papers.generated("widen"), own, graded=True, secret=SECRET)
    teacher, roll = {"draft": made, "lang": "en"}, papers.roll(f"{STUDENT};{NAME}")
    opened = await ask(
        "homework.open", **papers.as_file(json.dumps({"app": "svm-lab", "format": 1, **made}).encode())
    )
    links = await ask("homework.link", **teacher, base=papers.BASE)
    await ask("homework.preview", **teacher, place=0)
    await ask("homework.words", texts=[[f"${KEY}$", True]])
    await ask("homework.moodle", **teacher, variants=1)
    for what in ("sheet", "key", "quarto"):
        await ask(f"homework.{what}", **teacher, base=papers.BASE, roll=roll)
    await ask("homework.roll_file", **papers.as_file(roll["text"].encode()))
    await ask("homework.roll", roll=roll)

    code, release = links["code"], links["release"]["url"].split("set=")[1]
    work = {"code": code, "student": STUDENT, "name": NAME, "work": [[], [], [["1"]]], "lang": "en"}
    text = (await ask("homework.receipt", **work))["text"]
    ((id_, found),) = (await ask("homework.gather", **papers.as_file(text.encode())))["found"]
    await ask("homework.sort", **teacher, found=[found])
    (marked,) = (await ask("homework.mark", **teacher, receipts=[text]))["marked"]
    submissions = [{"id": id_, "found": found, "marked": marked}]
    await ask("homework.grades", **teacher, submissions=submissions, forms=[], roll=roll, picks={}, given={})
    await ask("homework.answers", **teacher, receipt=text)
    await ask("homework.result", code=release, pasted=text, lang="en")
    for problem in (await ask("exercises.set", code=release, student=STUDENT))["problems"]:
        await ask("exercises.problem", code=problem["code"], lang="en")
    assert asked >= {name for name in all_endpoints() if name.startswith("homework.")}

    await ask("page_link", base=papers.BASE, query={"part": "kept-on-purpose"})
    return [SECRET, STUDENT, NAME, KEY, text, release, opened["set"]]


def test_the_server_keeps_nothing_of_homework():
    channel = Channel(all_endpoints())
    private = asyncio.run(live_through(channel))
    kept = cached_texts()
    assert "kept-on-purpose" in kept
    assert [one for one in private if one in kept] == []
