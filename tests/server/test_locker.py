from pathlib import Path

import httpx
import pytest

from tabletime.server.settings import Rate
from tabletime.store import lockers
from tests.clients import ok, refusal

MINE, OTHER = "m" * 43, "o" * 43


@pytest.fixture
def browser():
    with httpx.Client(trust_env=False, verify=False) as client:
        yield client


def fill(browser, server, secret, sealed):
    body = {"secret": secret, "sealed": sealed}
    return browser.put(f"{server.url}/api/locker/contents", json=body)


def look(browser, server, secret=None):
    locker = ok(browser.post(f"{server.url}/api/locker/open", json={"secret": secret}))["locker"]
    return locker and locker["sealed"]


def test_a_locker_opens_to_its_secret_or_its_cookie_and_the_secret_is_not_stored(
    own_server, browser
):
    server = own_server()
    assert look(browser, server) is None
    ok(fill(browser, server, MINE, "old"))
    assert "HttpOnly" in fill(browser, server, MINE, "new").headers["set-cookie"]
    assert [cookie.path for cookie in browser.cookies.jar] == ["/api/locker"]
    assert [look(browser, server, secret) for secret in (None, MINE, OTHER)] == ["new", "new", None]
    assert not any(MINE.encode() in file.read_bytes() for file in Path(server.db).parent.iterdir())


def test_full_lockers_keep_what_they_have_until_it_expires(own_server, browser, monkeypatch):
    monkeypatch.setattr(lockers, "MOST_BYTES", 10_000)
    server = own_server()
    ok(fill(browser, server, MINE, "a" * 5000))
    assert refusal(fill(browser, server, OTHER, "b" * 5000)) == (503, "server-full")
    assert refusal(fill(browser, server, MINE, "c" * 20_000)) == (503, "server-full")
    assert look(browser, server) == "a" * 5000
    monkeypatch.setattr(lockers, "KEPT_SECONDS", 0)
    ok(fill(browser, server, OTHER, "b" * 5000))
    assert look(browser, server, MINE) is None


def test_a_guest_may_open_only_so_many_lockers(own_server, browser):
    server = own_server(new_tables=Rate(1, 0))
    browser.headers["X-Forwarded-For"] = "10.0.0.7"
    ok(fill(browser, server, MINE, "a"))
    assert refusal(fill(browser, server, OTHER, "a"))[0] == 429
    ok(fill(browser, server, MINE, "b"))
