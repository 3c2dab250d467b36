"""Which cameras the gateway may call."""

import re
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from ipaddress import ip_address, ip_network
from urllib.parse import quote, urlsplit

from hoopsight_core.errors import ForbiddenError, InputError

PORTS = {"rtsp": 554, "rtsps": 322}
_HOST = re.compile(r"[a-z0-9_.-]+|[0-9a-f:.]+")


@dataclass(frozen=True)
class CameraAddress:
    """Credentials, path and query can all hold a password, so only `shown` is ever shown."""

    shown: str
    whole: str = field(repr=False)


def allowed_camera(address: str, allow_list: str) -> CameraAddress:
    """The address is rebuilt from what was checked, so that FFmpeg cannot read it another way."""
    try:
        url = urlsplit(address.strip())
        host, port = url.hostname or "", url.port or PORTS[url.scheme]
        if url.scheme not in PORTS or url.fragment or not _HOST.fullmatch(host):
            raise ValueError
        credentials = quote(url.netloc.rpartition("@")[0], "%:!$&'()*+,;=")
        rest = quote(url.path + f"?{url.query}" * bool(url.query), "%:/?@!$&'()*+,;=[]")
    except (ValueError, KeyError):
        raise InputError(
            "address: write it as rtsp://USER:PASSWORD@HOST:PORT/PATH, with any / ? or # in the "
            "password percent-encoded"
        ) from None
    place = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    if not any(
        _allows(entry, host, place) for entry in re.findall(r"[^\s,;]+", allow_list.lower())
    ):
        raise ForbiddenError("The camera's host is not in the operator's HOOPSIGHT_ALLOWED_CAMERAS")
    whole = f"{url.scheme}://{credentials}{'@' * bool(credentials)}{place}{rest}"
    return CameraAddress(f"{url.scheme}://{place}", whole)


def _allows(entry: str, host: str, place: str) -> bool:
    """No name is looked up here, as it could lead elsewhere by the time that it is called."""
    try:
        return ip_address(host) in ip_network(entry, strict=False)
    except ValueError:
        wildcard = entry == "*" or entry.startswith("*.")  # "10.0.*" would match any such name
        return any(
            fnmatchcase(name, entry) if wildcard else name == entry for name in (host, place)
        )
