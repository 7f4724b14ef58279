"""A named writer of the page's own content."""

import re
from collections.abc import Iterator

from wellread.page.phrases import Phrases, fold
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import outermost
from wellread.signals.design.index import labels
from wellread.signals.design.survey import Block, Link, Survey

_META = re.compile(r"(?:^|[.:_-])author(?:[:_-]name)?$|^dc(?:terms)?\.creator$|^byl$")
_AUTHOR_PATH = re.compile(r"/(?:authors?|autor(?:e[sn]?|in)?|auteurs?)/\w")
_NAMES = Phrases.parse("author, authors, authorname, byline*, autor, autoren, auteur, autore, writer")
_CREDITS = Phrases.parse("""
    written by, posted by, words by, story by, reporting by, author, authors, escrito por, publicado por, redactado por,
    autor, autora, ecrit par, redige par, publie par, auteur, autrice, geschrieben von, verfasst von,
    veroffentlicht von, ein artikel von, autorin, scritto da, a cura di, autore
""")
CREDIT_REACH = 32  # Characters. Further into a block, "written by" is about some other work.
_BY = Phrases.parse("by, por, par, von, di")
_NAME = r"[A-ZÀ-Ý][\w.'’-]{1,25} (?:[a-z]{2,3} ){0,2}[A-ZÀ-Ý]"
_BYLINE = re.compile(rf"(?:^|[\d|·•,–—/-] )(?i:by|por|par|von|di) ?:? {_NAME}")
_CREDIT_LINE = re.compile(
    r"(?i:\b(?:by|por|par|von|da|di)|(?:authors?|autor(?:a|e|in)?|auteur|autrice) ?:) ?:? [A-ZÀ-Ý]"
)
_STAFF = Phrases.parse("staff, team, editors, personal, equipo, redaccion, redaction, redaktion, redacao, redazione")
_ORGANISATION = Phrases.parse("""
    inc, llc, ltd, gmbh, corporation, company, group, media, center, centre, institute, hospital, university, clinic,
    department, association, foundation, verlag, grupo, com, pc, pllc, llp,
    *ministerium, ministry, ministere, ministerio
""")
_ONLY_A_DATE = re.compile(r"(?:Stand|Updated|Published|Posted)(?: on)?:? \d")
_NOBODY = labels("""
    admin, administrator, administrador, webmaster, user, super user, unknown, anonymous, anonimo, anonyme, anonym,
    author, authors, autor, autoren, auteur, autore, by, von, par, por, di, written by, about the author
""")


def find(survey: Survey) -> Iterator[Sighting]:
    return (credit for credit in _credits(survey) if not _credits_only_the_site(survey, credit.evidence))


def _credits(survey: Survey) -> Iterator[Sighting]:
    for block in survey.text.holding(_CREDITS, max_words=25):
        if _CREDIT_LINE.search(block.text[:CREDIT_REACH]) and not survey.is_other_content(block.element):
            yield Sighting(block.element, block.text)
    for block in survey.text.holding(_BY, max_words=20):
        if _BYLINE.search(block.text[:300]) and (survey.is_by_headline(block.element) or _is_sign_off(survey, block)):
            yield Sighting(block.element, block.text)
    for element, name, content in survey.meta:
        if _META.search(name) and _is_somebody(content) and not _is_publisher(survey, content):
            yield Sighting(element, content)
    marked = survey.named(_NAMES) + [link.element for link in survey.links if _leads_to_author(link)]
    bylines = [
        Sighting(element, text)
        for element in outermost(element for element in marked if 0 < len(survey.text_of(element, 800)) < 800)
        if _is_somebody(text := survey.text_of(element)) and not survey.is_other_content(element)
    ]
    is_listing = len({byline.evidence for byline in bylines}) > 3
    yield from (byline for byline in bylines if not is_listing or survey.is_by_headline(byline.element))


def _credits_only_the_site(survey: Survey, credit: str) -> bool:
    """One word only, because a personal site is named after its author."""
    names = [word for word in fold(credit).split() if word.isalpha() and not _BY.occur_in(f" {word} ")]
    return len(names) == 1 and survey.is_publisher_name(names[0])


def _is_sign_off(survey: Survey, block: Block) -> bool:
    """A line such as "By Example Clinic Staff", which may come after the article."""
    return len(block.text) < 60 and _STAFF.occur_in(fold(block.text)) and not survey.is_other_content(block.element)


def _is_publisher(survey: Survey, name: str) -> bool:
    return survey.is_publisher_name(name) or _ORGANISATION.occur_in(fold(name))


def _leads_to_author(link: Link) -> bool:
    return bool(_AUTHOR_PATH.search(link.url.path)) or link.element.get("rel") == "author"


def _is_somebody(name: str) -> bool:
    is_named = any(map(str.isalpha, name)) and not name[0].isdigit() and not name.startswith(("http", "www."))
    return is_named and fold(name) not in _NOBODY and not _ONLY_A_DATE.match(name)


DETECTOR = Detector("author", "accountability", "Names its author.", find)
