import mimetypes

import pytest

from tabletime.server.api.page import PAGE
from tests.clients import HTTP, ok

TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


@pytest.mark.skipif(not PAGE.exists(), reason="needs the built page: run `make page`")
def test_the_pages_files_keep_their_types_whatever_the_registry_says(server, monkeypatch):
    mimetypes.init()
    for suffix in TYPES:
        monkeypatch.setitem(mimetypes._db.types_map[True], suffix, "text/plain")
    assert mimetypes.guess_type("a.js")[0] == "text/plain"
    one_of_each = {path.suffix: path.relative_to(PAGE) for path in PAGE.rglob("*.*")}
    for suffix, path in [*one_of_each.items(), (".html", "")]:
        reply = HTTP.get(f"{server.url}/{path}")
        assert reply.headers["content-type"].partition(";")[0] == TYPES[suffix]


def test_only_the_servers_own_machine_learns_its_other_addresses(own_server):
    urls = {"http://10.0.0.2:8421": "wlan0", "http://10.5.0.2:8421": "tun0"}
    address = f"{own_server(settings={'lan_urls': urls}).url}/api/server"
    assert ok(HTTP.get(address))["lan_urls"] == urls
    assert ok(HTTP.get(address, headers={"X-Forwarded-For": "10.0.0.7"}))["lan_urls"] == {}
