"""The server's socket, and its address as other devices see it."""

import errno
import re
import socket
from ipaddress import ip_address

import ifaddr

from tabletime.core import BadInput

_BACKLOG = 2048
# Bridges and tunnels have private addresses too, but no phone can reach them.
# Unix gives an adapter a short name, and Windows describes it.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|cali|flannel|lx[cd]|incus|br-|bridge|v(eth|irbr|mnet|menet|box|nic|net)"
    r"|u?tun|tap|ppp|ipsec|wg|zt|feth|ham|cscotun|gpd|awdl|llw)"
    r"|virtual|vpn|tunnel|vmware|hyper-v|parallels|wintun|wireguard|tailscale|zerotier|nordlynx"
    r"|hamachi|anyconnect|fortinet|warp|bluetooth|loopback",
    re.IGNORECASE,
)
_PHYSICAL = re.compile(r"^(en|eth|wl)|wi-?fi|wireless|wlan|802\.11|ethernet|gbe", re.IGNORECASE)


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


def lan_addresses() -> dict[str, str]:
    """This machine's addresses and their adapters, the likeliest on the home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        names = adapter.name, adapter.nice_name
        virtual, physical = (any(map(kind.search, names)) for kind in (_VIRTUAL, _PHYSICAL))
        for address in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            ip = ip_address(address)
            if not ip.is_loopback and not ip.is_link_local:
                doubts = (
                    virtual,
                    not physical,
                    not ip.is_private,
                    not address.startswith("192.168."),
                )
                ranked.append((doubts, address, adapter.nice_name))
    return {address: name for _, address, name in sorted(ranked)}


def lan_address() -> str | None:
    return next(iter(lan_addresses()), None)
