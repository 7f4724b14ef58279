"""A snapshot, read: its article, and its DOM if it has one."""

from dataclasses import dataclass

import trafilatura
from lxml.html import HtmlElement

from wellread.page import dom
from wellread.page.snapshot import Snapshot


@dataclass(frozen=True)
class Page:
    url: str | None
    title: str
    text: str
    tree: HtmlElement | None = None
    rendered: bool = False


def read_page(snapshot: Snapshot) -> Page:
    if not snapshot.is_html:
        return Page(snapshot.url, snapshot.title, snapshot.content)
    tree = dom.parse(snapshot.content, snapshot.rendered)
    title = " ".join((tree.findtext(".//title") or snapshot.title).split())
    text = trafilatura.extract(tree, fast=True, include_comments=False) or ""
    return Page(snapshot.url, title, text, tree, snapshot.rendered)
