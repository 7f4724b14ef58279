"""Parses markup into the visible DOM, so that a saved file looks like the extension's snapshot of it."""

from lxml import etree, html

from wellread.errors import InputError
from wellread.page.hidden import hidden_elements

MAX_ELEMENTS = 500_000

_MEASURED = etree.XPath("//*[@data-wr-box or @data-wr-text or @data-wr-overlay or @data-wr-viewport]")


def parse(markup: str, rendered: bool) -> html.HtmlElement:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        tree = html.document_fromstring(markup.encode(), parser=parser)
    except etree.ParserError:
        raise InputError("empty", "The page is empty: it has no elements.") from None
    if parser.error_log.filter_from_fatals():  # libxml2 has dropped the rest of the page.
        raise InputError("too_large", "The page is too large to read: its elements nest too deeply.")
    if tree.xpath("count(//*)") > MAX_ELEMENTS:
        raise InputError("too_large", f"The page is too large: the limit is {MAX_ELEMENTS:,} elements.")
    if not rendered:
        _keep_what_a_reader_sees(tree)
    return tree


def _keep_what_a_reader_sees(tree: html.HtmlElement) -> None:
    for element in dict.fromkeys(hidden_elements(tree)):
        element.drop_tree()
    etree.strip_elements(tree, "style", "template", "noscript", "option", with_tail=False)
    for element in tree.iter("script", "textarea", "iframe"):
        element.text = None
    for element in _MEASURED(tree):  # Only the extension may supply measurements.
        for name in [name for name in element.attrib if name.startswith("data-wr-")]:
            del element.attrib[name]
