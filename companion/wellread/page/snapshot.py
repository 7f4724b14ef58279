"""The one input that every interface hands to the pipeline."""

import re
from dataclasses import dataclass

from wellread.errors import InputError

MAX_CHARACTERS = 20_000_000  # Several times the largest page in the corpora.

_CONTROLS = re.compile("[\x00-\x08\x0e-\x1a]")
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufeff\ufffe\uffff]")


@dataclass(frozen=True)
class Snapshot:
    """A page's markup, or plain text. `rendered` markup comes from the extension and carries its measurements."""

    content: str
    is_html: bool
    url: str | None = None
    title: str = ""
    rendered: bool = False

    @classmethod
    def of(
        cls, html: object = None, text: object = None, url: object = None, title: object = None, rendered: bool = False
    ) -> "Snapshot":
        """Checks fields that come from outside."""
        if (html is None) == (text is None):
            raise InputError("bad_request", "Give either html or text.")
        content = text if html is None else html
        if not (isinstance(content, str) and isinstance(url, str | None) and isinstance(title, str | None)):
            raise InputError("bad_request", "html, text, url and title must be strings.")
        if len(content) > MAX_CHARACTERS:
            raise InputError("too_large", f"The input is too large: the limit is {MAX_CHARACTERS:,} characters.")
        # Real pages hold the odd stray control character; a binary file's header or body is a tenth of them.
        starts = (content[:128], content[:4096])
        if any(len(_CONTROLS.findall(start)) > 0.04 * len(start) for start in starts) or content.startswith("%PDF-"):
            raise InputError("binary", "The input is binary data, not a web page or text.")
        content = _UNSTORABLE.sub(" ", content)
        if not content or content.isspace():
            raise InputError("empty", "The input is empty.")
        return cls(content, html is not None, url, _UNSTORABLE.sub(" ", title or ""), rendered)
