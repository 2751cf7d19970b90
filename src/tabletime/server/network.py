"""The server's socket, and its address as other devices see it."""

import errno
import socket
from ipaddress import ip_address

import ifaddr

from tabletime.core import BadInput

_BACKLOG = 2048
# Bridges and tunnels have private addresses too, but no phone can reach them.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale", "wg")


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server(
            (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInput(
                f"Port {port} is in use, perhaps by Tabletime. Choose another with --port."
            ) from None
        raise BadInput(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def lan_address() -> str | None:
    """This machine's likeliest address on the home network, read from its interfaces."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.name.startswith(_VIRTUAL) or "virtual" in adapter.nice_name.lower()
        for address in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            ip = ip_address(address)
            if not ip.is_loopback and not ip.is_link_local:
                ranked.append(
                    (virtual, not ip.is_private, not address.startswith("192.168."), address)
                )
    return min(ranked)[-1] if ranked else None
