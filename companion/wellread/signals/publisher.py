"""Who published a page, going by its address alone: what the page says of itself can be forged."""

import csv
import io
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import Literal

from publicsuffixlist import PublicSuffixList
from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

from wellread.errors import InputError, ModelError

Standing = Literal["authority", "flagged", "unchecked", "unknown"]

CRED1 = "cred1.csv"
FLAGGED_CATEGORIES = ("unreliable", "fake", "conspiracy", "rumor")
# Anyone can publish on these, and the public suffix list does not say so.
SHARED_HOSTS = frozenset(
    {
        *("bitchute.com", "facebook.com", "gab.com", "google.com", "instagram.com", "medium.com", "odysee.com"),
        *("reddit.com", "rumble.com", "substack.com", "t.me", "tiktok.com", "tumblr.com", "twitter.com", "x.com"),
        *("youtube.com", "ncbi.nlm.nih.gov"),
    }
)


def parse_cred1(data: bytes) -> dict[str, list[str]]:
    """The flagged paths of each domain. An empty path is the whole site."""
    rows = csv.DictReader(io.StringIO(data.decode("utf-8-sig", errors="replace"), newline=""), restval="")
    flagged = defaultdict(list)
    try:
        if {"domain", "category"} <= set(rows.fieldnames or ()):
            for row in rows:
                domain, _, path = row["domain"].strip().lower().removeprefix("www.").partition("/")
                if row["category"] in FLAGGED_CATEGORIES:
                    flagged[domain].append(path.strip("/"))
    except csv.Error:
        flagged.clear()
    if not flagged:
        raise InputError("bad_request", "It is not CRED-1: that is a CSV file with `domain` and `category` columns.")
    return dict(flagged)


class Publishers:
    def __init__(self, lists: Path) -> None:
        self._file = lists / CRED1
        self._suffixes = PublicSuffixList()
        lines = (Path(__file__).parent / "authorities.txt").read_text(encoding="utf-8").splitlines()
        self._authorities = {domain for line in lines if not line.startswith("#") for domain in line.split()}

    @cached_property
    def flagged(self) -> dict[str, list[str]] | None:
        """None until the list is installed."""
        try:
            return parse_cred1(self._file.read_bytes())
        except FileNotFoundError:
            return None
        except InputError:
            raise ModelError("model_damaged", "The publisher list is damaged. Run: wellread update") from None

    def standing(self, url: str) -> tuple[Standing, str | None]:
        """With the entry that matched. Our authorities outrank CRED-1, which was made for news."""
        try:
            address = parse_url(url.strip())
        except LocationParseError:
            return "unknown", None
        labels = (address.host or "").rstrip(".").split(".")
        parents = [".".join(labels[start:]) for start in range(len(labels))]
        if address.scheme not in ("http", "https", None) or SHARED_HOSTS.intersection(parents):
            return "unknown", None
        # Some authorities, such as nhs.uk, are public suffixes that only they can register under.
        if authority := next((name for name in parents if name in self._authorities), None):
            return "authority", authority
        if self.flagged is None:
            return "unchecked", None
        path = f"{(address.path or '').lower()}/"
        for name in filter(self._suffixes.is_private, parents):
            if any(not prefix or path.startswith(f"/{prefix}/") for prefix in self.flagged.get(name, ())):
                return "flagged", name
        return "unknown", None
