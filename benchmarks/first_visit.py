"""A first visit on a slow phone, a second one, and sixty first visits at once."""

import asyncio
import json
from dataclasses import dataclass
from urllib.parse import urlsplit

import aiohttp
from playwright.sync_api import Browser

from benchmarks.apps import cpu_seconds, start, wait_until_idle
from benchmarks.student import page_open
from tests.browser.harness import PHONE, Server, SlowLink

SLOW_PHONE = {"offline": False, "latency": 150, "downloadThroughput": 500_000, "uploadThroughput": 125_000}
CPU_SLOWDOWN = 4
CROWD, CROWD_SECONDS = 60, 10
PICTURE = {"lab": "[data-state=settled] .scatterlayer path", "stock": ".scatterlayer path"}
# When each selector first matched, as of the frame that showed it.
WATCH = """(selectors) => {
  window.seen = {};
  new MutationObserver(() => {
    for (const [name, selector] of Object.entries(selectors))
      if (!(name in seen) && document.querySelector(selector)) {
        seen[name] = null;
        requestAnimationFrame(() => setTimeout(() => (seen[name] = performance.now() / 1000)));
      }
  }).observe(document, { subtree: true, childList: true, attributes: true });
}"""


@dataclass(frozen=True)
class Visit:
    """Seconds from the start of the navigation. The download is all that comes until the network is quiet."""

    painted: float
    touchable: float | None
    picture: float
    megabytes: float
    files: list[str]
    requests: list[tuple[str, str]]
    fetched_again: list[str]


def visit_slowly(browser: Browser, server: Server, app: str, path: str, encoding: str) -> Visit:
    with SlowLink(server, 0) as link, browser.new_context(**PHONE, locale="pt-BR") as context:
        page = context.new_page()
        selectors = {"touchable": "[data-testid=svm-plot][data-range]", "picture": PICTURE[app]}
        page.add_init_script(f"({WATCH})({selectors})")
        device = context.new_cdp_session(page)
        device.send("Network.enable")
        device.send("Network.setExtraHTTPHeaders", {"headers": {"Accept-Encoding": encoding}})
        device.send("Network.emulateNetworkConditions", SLOW_PHONE)
        device.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        requests: list[tuple[str, str]] = []
        page.on(
            "request",
            lambda sent: sent.post_data and requests.append((urlsplit(sent.url).path, sent.post_data)),
        )

        def load() -> list[str]:
            page.goto(link.url + path, wait_until="commit")
            page.wait_for_function("window.seen?.picture", polling=500, timeout=120_000)
            page.wait_for_load_state("networkidle")
            page.wait_for_timeout(3000)
            fetched = "performance.getEntriesByType('resource').filter((one) => one.transferSize)"
            names = [urlsplit(name).path for name in page.evaluate(f"{fetched}.map((one) => one.name)")]
            return [name for name in names if "/api/" not in name and "/_stcore/" not in name]

        files = load()
        seen, asked, size = page.evaluate("window.seen"), list(requests), link.bytes_down / 1e6
        painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime") / 1000
        page.goto("about:blank")
        return Visit(painted, seen.get("touchable"), seen["picture"], size, files, asked, load())


def crowd_cpu(server: Server, path: str, visit: Visit) -> float:
    """The server's CPU seconds while a class makes the requests of that visit, with gzip."""

    async def phone(delay: float) -> None:
        await asyncio.sleep(delay)
        connections, accepts = aiohttp.TCPConnector(limit=6), {"Accept-Encoding": "gzip, deflate"}
        async with aiohttp.ClientSession(
            server.url, connector=connections, headers=accepts, auto_decompress=False, raise_for_status=True
        ) as http:

            async def fetch(address: str, body: str | None = None) -> None:
                async with http.request("POST" if body else "GET", address, data=body) as response:
                    await response.read()

            await asyncio.gather(*map(fetch, [path, "/_stcore/health", "/_stcore/host-config", *visit.files]))
            async with page_open(server.url, path.strip("/")):
                for address, body in visit.requests:
                    await fetch(address, json.dumps({"ask": json.loads(body)["ask"]}))

    async def everyone() -> None:
        await asyncio.gather(*(phone(k * CROWD_SECONDS / CROWD) for k in range(CROWD)))

    wait_until_idle(server)
    before = cpu_seconds(server)
    asyncio.run(everyone())
    wait_until_idle(server)
    return cpu_seconds(server) - before


def crowd_on_a_fresh_server(app: str, path: str, visit: Visit) -> float:
    """Nothing has been compressed yet, so that cost is counted."""
    with start(app) as server:
        return crowd_cpu(server, path, visit)
