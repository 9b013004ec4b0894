import asyncio

import aiohttp
import pytest

from svm_ui.room.relay import SETTING
from tests.browser.server import Server
from tests.room.people import Phone, Teacher, over_http


@pytest.mark.slow
def test_replicas_share_a_room_and_one_can_be_killed(redis_url):
    async def scenario(one, other):
        async with aiohttp.ClientSession() as session:
            here, there = over_http(session, one.url), over_http(session, other.url)
            teacher = Teacher(here)
            code = (await teacher.tell())["code"]
            phones = [Phone(there, (await there("room.find", {"code": code}))["room"]) for _ in range(2)]
            for phone in phones:
                await phone.tell()
            listening = asyncio.create_task(phones[0].wait())
            await asyncio.sleep(0.3)
            await teacher.tell({"part": "best"})
            assert (await asyncio.wait_for(listening, 10))["showing"]["part"] == "best"
            leading = asyncio.create_task(teacher.wait())
            await phones[0].vote(1)
            assert (await asyncio.wait_for(leading, 10))["seats"][phones[0].id]["seat"]["responses"]

            other.kill()
            phones[1].post = here
            assert (await phones[1].vote(2))["showing"]["part"] == "best"
            seats = (await teacher.tell())["seats"]
            assert sorted(view["seat"]["responses"]["q/0"]["option"] for view in seats.values()) == [1, 2]

    with Server(env={SETTING: redis_url}) as one, Server(env={SETTING: redis_url}) as other:
        asyncio.run(scenario(one, other))
