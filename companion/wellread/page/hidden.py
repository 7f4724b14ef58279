"""Finds what a saved page hides. Without a browser's layout, only the plain cases can be told."""

import re
from collections.abc import Iterator

from lxml import etree
from lxml.html import HtmlElement

_HIDING = re.compile(
    r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden|color\s*:\s*transparent"
    r"|(?:left|top|text-indent)\s*:\s*-\d{4,}px|clip\s*:\s*rect\(\s*[01](?:px)?[\s,]+[01])"
)
# Layouts and fade-in effects set these on containers, so they only count on an element's own text.
_HIDING_OWN_TEXT = re.compile(r"(?<![\w-])(?:opacity\s*:\s*0|font-size\s*:\s*[01](?:px)?)\s*(?:[;!]|$)")
_RULE_START = re.compile(r"\s*([.#][\w-]+)\s*\{")
_CANDIDATES = etree.XPath("//body//*[@hidden or @style]")
_NAMED = etree.XPath("//body//*[@class or @id]")
MOST_RULES = 200


def _hides(declarations: str, element: HtmlElement) -> bool:
    style = declarations.lower()
    return bool(_HIDING.search(style) or ((element.text or "").strip() and _HIDING_OWN_TEXT.search(style)))


def hidden_elements(tree: HtmlElement) -> Iterator[HtmlElement]:
    for element in _CANDIDATES(tree):
        if element.get("hidden") is not None or _hides(element.get("style"), element):
            yield element
    if rules := _lone_rules("".join(style.text or "" for style in tree.iter("style") if not style.get("media"))):
        for element in _NAMED(tree):
            # With a second class, another rule could show it again.
            declarations = rules.get(f".{element.get('class')}", "") + rules.get(f"#{element.get('id')}", "")
            if declarations and _hides(declarations, element):
                yield element


def _lone_rules(css: str) -> dict[str, str]:
    """Top-level hiding rules for one class or id that the page's CSS mentions nowhere else."""
    rules: dict[str, str] = {}
    depth = 0
    for chunk in css.split("}"):
        if depth == 0 and (start := _RULE_START.match(chunk)):
            declarations = chunk[start.end() :].lower()
            if len(rules) < MOST_RULES and (_HIDING.search(declarations) or _HIDING_OWN_TEXT.search(declarations)):
                rules[start[1]] = declarations + ";"
        depth = max(0, depth + chunk.count("{") - 1)
    return {name: rule for name, rule in rules.items() if len(re.findall(rf"{re.escape(name)}(?![\w-])", css)) == 1}
