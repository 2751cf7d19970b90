"""The address that `serve` gives to phones, and how it shows it."""

import io
import json
from contextlib import redirect_stdout
from pathlib import Path

import pytest
from ifaddr import IP, Adapter

from tabletime.cli.serve import _invite
from tabletime.server import network

MACHINES = json.loads((Path(__file__).parent / "fixtures" / "adapters.json").read_bytes())
MORE = [
    {"vEthernet (WSL) Hyper-V Virtual Ethernet Adapter": "192.168.80.1", "Realtek GbE": "10.0.0.2"},
    {"Some Tunnel We Never Heard Of": "192.168.3.3", "Realtek RTL8822CE 802.11ac": "10.0.0.2"},
    {"mystery0": "192.168.3.3", "enp3s0": "10.0.0.2"},
    {"docker0": "172.17.0.1", "tailscale0": "100.64.0.9", "br0": "10.0.0.2"},
]


@pytest.mark.parametrize(
    "machine", [*MACHINES, *({"phones_reach": "10.0.0.2", "adapters": more} for more in MORE)]
)
@pytest.mark.parametrize("order", [list, reversed])
def test_the_first_address_is_the_one_that_phones_reach(monkeypatch, machine, order):
    # Windows names an adapter by a GUID, and describes it in words.
    adapters = [
        Adapter("{4B6F}" if " " in name else name, name, [IP(address, 24, name)])
        for name, address in machine["adapters"].items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: order(adapters))
    assert network.lan_address() == machine["phones_reach"]
    assert network.lan_addresses() == {ip: name for name, ip in machine["adapters"].items()}


@pytest.mark.parametrize(("encoding", "drawn"), [("utf-8", 1), ("cp437", 1), ("cp1252", 0)])
@pytest.mark.parametrize("errors", ["strict", "backslashreplace", "replace"])
def test_a_console_gets_a_real_qr_code_or_none(encoding, drawn, errors):
    console = io.TextIOWrapper(io.BytesIO(), encoding, errors)
    with redirect_stdout(console):
        _invite("http://10.0.0.2:8421", False, ["http://10.5.0.2:8421"])
    console.seek(0)
    first, *code, last = console.read().splitlines()
    assert first.endswith("http://10.0.0.2:8421")
    assert last.endswith("http://10.5.0.2:8421")
    assert set("".join(code)) == (set(" ▀▄█") if drawn else set())
