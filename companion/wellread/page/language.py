"""Names an article's language from its text, since a page's `lang` attribute is often a template's default."""

import py3langid

from wellread.page.windows import spread, windows


def language_of(text: str) -> str:
    """An ISO 639 code."""
    return str(py3langid.classify(" ".join(spread(windows(text), 5)))[0])
