"""`wellread update`: installs outside lists. Each is fetched whole, so no one learns which pages you read."""

from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from wellread.errors import InputError
from wellread.models.home import Home
from wellread.signals.publisher import CRED1, parse_cred1

CRED1_URL = "https://raw.githubusercontent.com/aloth/cred-1/main/data/cred1_current.csv"


def _download(url: str) -> bytes:
    try:
        with urlopen(url, timeout=60) as response:
            return bytes(response.read())
    except (OSError, HTTPException) as error:
        raise InputError("unreadable", f"Could not download {url}: {error}. Try later, or use --from.") from None


def run(home: Home, folder: Path | None) -> int:
    """A list that cannot be read never replaces the installed one."""
    data = (folder / CRED1).read_bytes() if folder else _download(CRED1_URL)
    domains = parse_cred1(data)
    home.lists.mkdir(parents=True, exist_ok=True)
    partial = home.lists / f"{CRED1}.partial"
    partial.write_bytes(data)
    partial.replace(home.lists / CRED1)
    print(f"Installed the CRED-1 publisher list (CC BY 4.0): {len(domains):,} flagged sites.")
    return 0
