"""Turns the bytes of a saved page into a snapshot."""

import email
import email.policy
import logging
import re

from bs4 import UnicodeDammit

from wellread.errors import InputError
from wellread.page.snapshot import MAX_CHARACTERS, Snapshot

HTML_SUFFIXES = (".html", ".htm", ".xhtml")
ARCHIVE_SUFFIXES = (".mhtml", ".mht")
TEXT_SUFFIXES = (".txt",)
MAX_BYTES = 5 * MAX_CHARACTERS  # Room for the images in an MHTML archive.

_MARKUP = re.compile(r"\s*<(?:[!?]|[a-z][a-z0-9]*[\s/>])", re.I)
_ARCHIVE = re.compile(rb"^content-type:\s*multipart/related", re.I | re.M)

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It warns of binary input, which gets our own error.


def decode(data: bytes) -> str:
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"], is_html=True).unicode_markup or ""


def read_saved(data: bytes, suffix: str = "") -> Snapshot:
    """Where the suffix doesn't say that it is HTML, the content does."""
    if len(data) > MAX_BYTES:
        raise InputError("too_large", f"The file is too large: the limit is {MAX_BYTES // 10**6} MB.")
    if _ARCHIVE.search(data[:4096]):
        return _read_archive(data)
    content = decode(data)
    if suffix.lower() in HTML_SUFFIXES + ARCHIVE_SUFFIXES or _MARKUP.match(content):
        return whole_page(html=content)
    return Snapshot.of(text=content)


def whole_page(html: object = None, text: object = None, url: object = None) -> Snapshot:
    """A snapshot of markup that may have been cut short on its way to us, or of text."""
    snapshot = Snapshot.of(html, text, url)
    if snapshot.is_html:
        _refuse_truncated(snapshot.content)
    return snapshot


def _read_archive(data: bytes) -> Snapshot:
    page = email.message_from_bytes(data, policy=email.policy.default).get_body(("html",))
    payload = page.get_payload(decode=True) if page else None
    if page is None or not isinstance(payload, bytes):
        raise InputError("truncated", "The MHTML archive is truncated, or holds no web page.")
    address = page["Content-Location"]
    return whole_page(html=decode(payload), url=address and str(address))


def _refuse_truncated(markup: str) -> None:
    """The missing part could change the verdict. `</html>` is optional, so its absence alone proves nothing."""
    lower = markup.lower().rstrip()
    if not re.search("<(?:html|body|!doctype)", lower[:4096]) or "</html>" in lower or "</body>" in lower:
        return
    if not lower.endswith(">") or any(
        lower.count(f"<{tag}") > lower.count(f"</{tag}") for tag in ("div", "article", "main", "script", "style")
    ):
        raise InputError("truncated", "The page is truncated: it stops before its end. Save it again.")
