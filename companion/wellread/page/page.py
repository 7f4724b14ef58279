"""A snapshot, read: its article, and its DOM if it has one."""

import unicodedata
from dataclasses import dataclass

import trafilatura
from lxml.etree import XPath
from lxml.html import HtmlElement

from wellread.page import dom
from wellread.page.snapshot import Snapshot

SHORT_ARTICLE = 800
SHORTEST_PROSE = 80
_PARAGRAPHS = XPath("//p[not(ancestor::p or ancestor::nav or ancestor::aside or ancestor::footer or ancestor::a)]")


@dataclass(frozen=True)
class Page:
    url: str | None
    title: str
    text: str
    tree: HtmlElement | None = None
    rendered: bool = False


def read_page(snapshot: Snapshot) -> Page:
    if not snapshot.is_html:
        return Page(snapshot.url, snapshot.title, unicodedata.normalize("NFC", snapshot.content))
    tree = dom.parse(snapshot.content, snapshot.rendered)
    title = " ".join((tree.findtext(".//title") or snapshot.title).split())
    return Page(snapshot.url, title, _article(tree), tree, snapshot.rendered)


def _article(tree: HtmlElement) -> str:
    text = trafilatura.extract(tree, fast=True, include_comments=False) or ""
    if len(text) >= SHORT_ARTICLE:
        return text
    # Page builders put a sales page's whole body in "widgets", which trafilatura takes for sidebars.
    paragraphs = (" ".join(element.text_content().split()) for element in _PARAGRAPHS(tree))
    prose = "\n".join(paragraph for paragraph in paragraphs if len(paragraph) >= SHORTEST_PROSE)
    return prose if len(prose) > 2 * len(text) else text
