"""Tells one piece of content from an index, a search page or a forum thread.

Only an article is rated, so a class name or an address never decides alone: the page must also lack a body of its
own, and be made of links, teasers or several people's posts. The limits were chosen on the training pages.
"""

import re
from collections import defaultdict
from itertools import accumulate, islice, pairwise
from typing import Literal, NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation, MatchKind
from lxml import etree
from lxml.html import HtmlElement

from wellread.page.page import Page
from wellread.page.phrases import Phrases, fold
from wellread.signals.design.elements import outermost, parent_of
from wellread.signals.design.urls import Url

# Sizes are characters, not counting spaces.
BODY = 500  # About 100 words of the page's own prose make it an article, whatever surrounds them.
LONG_POST = 1500  # A longer post that dwarfs the others is an article with comments.
PARAGRAPH = 80
TEASER = 450  # With its headline.
HEADLINE = 12
LEAST_TEASERS = 5
LEAST_RESULTS = 3
LISTED_SHARE = 0.6
POST_DEPTH = 10  # How far below a post its author's name may lie.
MOST_SHAPES = 20  # Bounds how often the text is measured.
MOST_LISTED = 3000  # Bounds the matcher's memory. Blocks beyond these count as the page's own text.

_BREAKS = frozenset("article blockquote br dd div dt h1 h2 h3 h4 h5 h6 li p section td th title tr".split())  # noqa: SIM905
_NUMBERED = re.compile(r"#?\d{1,2}[.):]\D")
_SEARCH_QUERY = re.compile(r"(?:^|&)(?:[qspk]|query|terms?|text|keywords?|search\w*)=[^&\d]")
_SEARCH_PATH = re.compile(r"\b(?:search\w*|results|busca\w*|busqueda|recherche|suche|pesquisa|ricerca|cerca)(?:[/.]|$)")
_SEARCH_HEADING = Phrases.parse("""
    search result*, results for, you searched, resultados de busqueda, resultados de la busqueda, resultados para,
    has buscado, resultats de recherche, resultats de la recherche, resultats pour, suchergebnis*, ergebnisse fur,
    suche nach, resultados da pesquisa, resultados da busca, voce pesquisou, risultati della ricerca,
    risultati di ricerca, risultati per, hai cercato
""")
_FORUM_ADDRESS = re.compile(
    r"forum|\b(?:for[oe]n?s?|boards?|community|discuss\w*|threads?|(?:view|show)(?:topic|thread)|questions|r/\w+)\b"
)
# schema.org, then XenForo, Invision, phpBB, vBulletin, Discourse, bbPress, Vanilla, MyBB, SMF and Khoros.
_FORUM_MARKUP = (
    *("DiscussionForumPosting", "QAPage", "message--post", "cPost", "postprofile", "postbit", "topic-post"),
    *("bbp-reply", "ItemDiscussion", "post_author", "post_wrapper", "lia-message"),
)
_PROFILE = re.compile(
    r"(?:^|/)(?:u|users?|members?|memberlist|profile?s?|perfil|profilo|usuarios?|membres?|mitglied\w*|utent[ei])[/.?-]"
    r"|showuser=|action=profile|/~\w"
)
_USERNAME = re.compile(r"user-?name|author", re.I)


class _Block(NamedTuple):
    """The text between two line breaks, without spaces. `link` is set when most of the text is in links."""

    text: str
    link: HtmlElement | None


def page_kind(page: Page) -> Literal["article", "index", "search", "forum"]:
    """`article` is any one piece of content, including a product or sales page, and all plain text."""
    if page.tree is None:
        return "article"
    url = Url.parse(page.url or "")
    if _is_thread(page.tree, page.text, url):
        return "forum"
    heading = fold(f"{page.title[:300]} {''.join(page.tree.xpath('(//h1)[1]//text()'))[:300]}")
    cues = (_SEARCH_QUERY.search(url.query), _SEARCH_PATH.search(url.path), _SEARCH_HEADING.occur_in(heading))
    search_cues = sum(map(bool, cues))
    if not _is_list(page.text, _blocks(page.tree), url, is_search=search_cues > 1):
        return "article"
    return "search" if search_cues else "index"


def _blocks(root: HtmlElement) -> list[_Block]:
    blocks: list[_Block] = []
    pieces: list[str] = []
    open_link, link, linked = None, None, 0
    for event, element in etree.iterwalk(root, events=("start", "end")):
        tag = element.tag
        if pieces and (tag in _BREAKS or element is root):
            whole = "".join(pieces)
            blocks.append(_Block(whole, link if 2 * linked > len(whole) else None))
            pieces, link, linked = [], None, 0
        if tag == "a":
            open_link = element if event == "start" and element.get("href") else None
        text = element.text if event == "start" else element.tail
        if text and (text := _squeeze(text)):
            pieces.append(text)
            if open_link is not None:
                link, linked = open_link if link is None else link, linked + len(text)
    return blocks


def _is_list(text: str, blocks: list[_Block], url: Url, is_search: bool) -> bool:
    """Whether the text that would be rated is mostly links and teasers, with no body beside them."""
    teasers = _teasers(blocks, url, is_search)
    if not teasers:
        return False
    links = [block.text for block in blocks if block.link is not None and len(block.text) < PARAGRAPH]
    own = _lines_without(text, teasers + links)
    return _prose(own) < BODY and sum(map(len, own)) < (1 - LISTED_SHARE) * len(_squeeze(text))


def _teasers(blocks: list[_Block], url: Url, is_search: bool) -> list[str]:
    """The short stretches between headlines of one shape that each lead to another page."""
    headlines: dict[object, dict[Url, int]] = defaultdict(dict)
    for place, (text, link) in enumerate(blocks):
        # Numbered headlines belong to a listicle, and so do links to other sites, unless this is a search engine.
        if link is not None and len(text) >= HEADLINE and not _NUMBERED.match(text):
            target = Url.parse(link.get("href", ""))._replace(scheme="", fragment="")
            is_own = not target.host or not url.host or target.brand == url.brand
            is_here = not (target.path or target.query) or (target.path, target.query) == (url.path, url.query)
            if (is_own or is_search) and not is_here:
                headlines[_shape(link), _shape(parent_of(link))].setdefault(target, place)
    offsets = [0, *accumulate(len(block.text) for block in blocks)]
    steps = [0] * len(offsets)
    for places in headlines.values():
        short = [(start, end) for start, end in pairwise(places.values()) if offsets[end] - offsets[start] <= TEASER]
        if len(short) + 1 >= (LEAST_RESULTS if is_search else LEAST_TEASERS):
            before, last = short[-1]
            end = min(2 * last - before, len(blocks))  # No headline ends the last teaser: it is like the one before.
            short.append((last, end if offsets[end] - offsets[last] <= TEASER else last))
            for start, end in short:
                steps[start] += 1
                steps[end] -= 1
    return [block.text for block, depth in zip(blocks, accumulate(steps), strict=False) if depth]


def _is_thread(root: HtmlElement, text: str, url: Url) -> bool:
    """Whether a forum's page is posts by several people, with no body outside them and none that dominates."""
    if not (_FORUM_ADDRESS.search(str(url)) or _has_forum_markup(root)):
        return False
    posts = [[block.text for block in _blocks(post)] for post in _posts(root)]
    if len(posts) < 2:
        return False
    opening, *replies = sizes = [_prose(post) for post in posts]
    if opening > max(LONG_POST, 4 * sum(replies) / len(replies)) or max(sizes) > max(LONG_POST, sum(sizes) / 2):
        return False
    return _prose(_lines_without(text, [line for post in posts for line in post])) < BODY


def _has_forum_markup(root: HtmlElement) -> bool:
    names = " ".join(root.xpath("//@class", smart_strings=False) + root.xpath("//@itemtype", smart_strings=False))
    return any(mark in names for mark in _FORUM_MARKUP)


def _posts(root: HtmlElement) -> list[HtmlElement]:
    """The largest set of elements of one shape that each link to their author, who is not always the same."""
    by_shape: dict[object, dict[HtmlElement, str]] = defaultdict(dict)
    for link in root.iter("a"):
        href = link.get("href", "")
        if _PROFILE.search(href[:200].lower()) or _USERNAME.search(link.get("class", "")):
            for outer in islice(link.iterancestors(), POST_DEPTH):
                by_shape[_shape(outer)].setdefault(outer, href)
    groups = [outermost(group) for group in by_shape.values() if len(set(group.values())) > 1]
    groups = sorted((group for group in groups if len(group) > 1), key=len, reverse=True)[:MOST_SHAPES]
    sized = [(sum(len(_squeeze(post.text_content())) for post in group), group) for group in groups]
    # A post's header holds too little of the text, and the layout's boxes are too few.
    enough = max((size for size, _ in sized), default=0) / 2
    return max(sized, key=lambda item: (item[0] >= enough, len(item[1]), item[0]), default=(0, []))[1]


def _lines_without(text: str, listed: list[str]) -> list[str]:
    """What remains of each line. The extractor joins and splits blocks, so whole lines cannot be compared."""
    pieces = (block[at : at + TEASER] for block in dict.fromkeys(listed) for at in range(0, len(block), TEASER))
    patterns = list(islice((piece for piece in pieces if len(piece) > 3), MOST_LISTED))
    matcher = AhoCorasick(patterns, MatchKind.LeftmostLongest, implementation=Implementation.NoncontiguousNFA)
    lines = []
    for line in map(_squeeze, text.splitlines()):
        cuts = [0, *(cut for _, *span in matcher.find_matches_as_indexes(line) for cut in span), len(line)]
        lines.append("".join(line[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)))
    return lines


def _prose(lines: list[str]) -> int:
    """The size of the paragraphs and whole sentences, which leaves out labels, prices and dates."""
    return sum(len(line) for line in lines if len(line) >= PARAGRAPH or line.endswith((".", "!", "?")))


def _shape(element: HtmlElement) -> tuple[object, str]:
    return element.tag, element.get("class", "").strip().partition(" ")[0].rstrip("0123456789")


def _squeeze(text: str) -> str:
    return "".join(text.split())
