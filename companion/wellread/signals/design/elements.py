"""Looks around one element. Every look is bounded, so that the work stays linear however the markup nests."""

from collections.abc import Container, Iterable
from itertools import islice

from lxml.html import HtmlElement

from wellread.signals.design.urls import Url

MAX_ANCESTORS = 25
MAX_DESCENDANTS = 300


def is_within(element: HtmlElement, containers: Container[HtmlElement], levels: int = MAX_ANCESTORS) -> bool:
    return element in containers or any(outer in containers for outer in islice(element.iterancestors(), levels))


def is_in_link(element: HtmlElement) -> bool:
    return any(outer.tag == "a" for outer in (element, *islice(element.iterancestors(), 3)))


def parent_of(element: HtmlElement) -> HtmlElement:
    """The root is its own parent."""
    return next(element.iterancestors(), element)


def outermost(elements: Iterable[HtmlElement]) -> list[HtmlElement]:
    unique = dict.fromkeys(elements)
    return [element for element in unique if unique.keys().isdisjoint(islice(element.iterancestors(), MAX_ANCESTORS))]


def descendants(element: HtmlElement, *tags: str) -> list[HtmlElement]:
    return [inner for inner in islice(element.iter(), MAX_DESCENDANTS) if inner.tag in tags]


def source_of(element: HtmlElement) -> Url:
    """Where an image, frame or player loads from. A lazy one holds a placeholder in `src`."""
    return Url.parse(element.get("data-src") or element.get("data-lazy-src") or element.get("src") or "")


def describe(element: HtmlElement) -> str:
    """Evidence for something that has no words of its own."""
    name = str(source_of(element)) or element.get("id") or element.get("class")
    return f"{element.tag!s} “{name}”" if name else str(element.tag)
