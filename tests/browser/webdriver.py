"""Drives the browsers that Playwright cannot, as installed, through their WebDriver servers."""

import os
import shutil
from base64 import b64decode
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, Popen

import httpx
import psutil
import pytest

from scripts.processes import free_port
from tests.clients import HTTP
from tests.servers import wait_until

OLD_FIREFOX = Path(__file__).parents[2] / ".browsers" / "bin"
# No name resolves, so nothing but the test's own server can be reached.
QUIET = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "ui.prefersReducedMotion": 1,
    "permissions.default.desktop-notification": 1,
}
# Firefox 102 has these, and Safari 15.0 or Chrome 94 does not.
FEWEST_FEATURES = dict.fromkeys(
    (
        "dom.dialog_element.enabled",
        "layout.css.cascade-layers.enabled",
        "layout.css.individual-transform.enabled",
    ),
    False,
)
_FIND = """
const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((one) =>
  one.getBoundingClientRect().width > 0 && !one.disabled &&
  `${one.getAttribute("aria-label")} ${one.textContent}`.includes(text));
"""


class Driven:
    def __init__(self, url):
        self._url = url

    def send(self, path, method="POST", **body):
        reply = HTTP.request(method, self._url + path, json=body if method == "POST" else None)
        assert reply.status_code == 200, reply.text
        return reply.json()["value"]

    def goto(self, url):
        self.send("/url", url=url)

    def run(self, script, *args):
        return self.send("/execute/sync", script=script, args=args)

    def find(self, selector, text=""):
        """The first such element that is shown and enabled, if there is one now."""
        return self.run(_FIND, selector, text)

    def wait_for(self, selector, text=""):
        try:
            return wait_until(lambda: self.find(selector, text))
        except AssertionError:
            pytest.fail(f"No {selector} {text} in: {self.run('return document.body.innerText')}")

    def click(self, selector, text=""):
        """A real click, which fails if anything covers the element."""
        (element,) = self.wait_for(selector, text).values()
        self.send(f"/element/{element}/click")

    def screenshot(self, path):
        path.write_bytes(b64decode(self.send("/screenshot", "GET")))


def firefox_102():
    if not (OLD_FIREFOX / "firefox").exists():
        pytest.skip("Firefox 102 is not installed: run `make old-firefox`")
    options = {
        "binary": str(OLD_FIREFOX / "FirefoxApp" / "firefox"),
        "args": ["-headless"],
        "prefs": QUIET | FEWEST_FEATURES,
    }
    return _session([OLD_FIREFOX / "geckodriver"], {"moz:firefoxOptions": options})


def webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("WebKitGTK is not installed (Debian: webkit2gtk-driver, xvfb and xauth)")
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24 -nolisten tcp"]
    return _session([*screen, "WebKitWebDriver"], {}, WEBKIT_DISABLE_COMPOSITING_MODE="1")


@contextmanager
def _session(command, capabilities, **variables):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    environment = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
    driver = Popen(
        [*command, f"--port={port}"], stdout=DEVNULL, stderr=DEVNULL, env=environment | variables
    )

    def is_up():
        with suppress(httpx.TransportError):
            return HTTP.get(f"{url}/status")

    try:
        wait_until(is_up, "the WebDriver server")
        opened = Driven(url).send("/session", capabilities={"alwaysMatch": capabilities})
        browser = Driven(f"{url}/session/{opened['sessionId']}")
        try:
            yield browser
        finally:
            browser.send("", "DELETE")
    finally:
        for child in psutil.Process(driver.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                child.terminate()
        driver.terminate()
        driver.wait()
