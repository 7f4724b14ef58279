"""Takes web addresses apart. Unlike `urllib.parse`, it accepts any string, as a browser's markup does."""

import re
from typing import NamedTuple

MAX_LENGTH = 600  # What follows is tracking data.

_PARTS = re.compile(r"(?:([a-z][a-z0-9+.-]*):)?(?://([^/?#]*))?([^?#]*)\??([^#]*)#?(.*)", re.S)
_FRONT_PAGE = re.compile(r"(?:/[a-z]{2}(?:-[a-z]{2})?)?(?:/(?:index|home)(?:\.\w{3,4})?)?/?")
_UNDER_A_COUNTRY = frozenset({"ac", "co", "com", "edu", "gob", "gouv", "gov", "net", "org"})


class Url(NamedTuple):
    """Lower-cased. `host` has no `www.`, and is empty in a relative address."""

    scheme: str
    host: str
    path: str
    query: str
    fragment: str

    @classmethod
    def parse(cls, address: str) -> "Url":
        match = _PARTS.match(address[:MAX_LENGTH].strip().lower())
        assert match, "every part of the pattern is optional"
        scheme, authority, path, query, fragment = match.groups("")
        return cls(scheme, authority.rpartition("@")[2].partition(":")[0].removeprefix("www."), path, query, fragment)

    @property
    def brand(self) -> str:
        """The name that was registered: `example` in `shop.example.co.uk`."""
        labels = self.host.split(".")[:-1]
        if len(labels) > 1 and labels[-1] in _UNDER_A_COUNTRY:
            labels.pop()
        return labels[-1] if labels else self.host

    @property
    def leaf(self) -> str:
        """The last step of the path, without a file extension."""
        steps = [step.partition(".")[0] for step in self.path.split("/")]
        return next((step for step in reversed(steps) if step not in ("", "index", "default")), "")

    @property
    def is_front_page(self) -> bool:
        """Including a language's own, such as `/de/`."""
        return bool(self.host or self.path) and not self.query and bool(_FRONT_PAGE.fullmatch(self.path))

    def __str__(self) -> str:
        return self.host + self.path


class Hosts:
    """Domains, separated by spaces. Each stands for its subdomains too."""

    def __init__(self, listing: str) -> None:
        self._suffixes = tuple(f".{domain}" for domain in listing.split())

    def __contains__(self, url: Url) -> bool:
        return f".{url.host}".endswith(self._suffixes)
