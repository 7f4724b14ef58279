"""The logo or seal of a public body, university, hospital, medical society or health certifier."""

from collections.abc import Iterator
from itertools import islice

from lxml.html import HtmlElement

from wellread.page.phrases import Phrases, fold
from wellread.signals.design import hon_seal, institutions, measurements
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import descendants, describe, is_within, outermost, source_of
from wellread.signals.design.index import Index
from wellread.signals.design.survey import Survey
from wellread.signals.design.urls import Url

# A file that is named for nothing but a ministry or an agency needs no "logo" in its name. Such names abbreviate.
_FILE_NAMES = Phrases.parse("ministerio*, ministere, ministero, min san*, min sal*, min saude, min health, nhs, urac")
_LOGO = Phrases.parse("""
    *logo*, seal, crest, emblem*, badge, wordmark, coat of arms, accredited, sello, escudo, sceau, blason, *siegel,
    *wappen, signet, selo, brasao, stemma
""")
_LOGO_NAMES = Phrases.parse("*logo*, brand, branding, wordmark, crest, wappen")
_NOT_LOGO_NAMES = Phrases.parse("logout, logon, logoff, catalogo*, dialogo*")
MAX_LOGOS = 200  # Each has its link read, and thousands could share one huge link.
MAX_TEXT = 150  # An element with more is a whole header, not a logo.


def find(survey: Survey) -> Iterator[Sighting]:
    images = [image for image in survey.tagged("img", "svg") if not measurements.is_collapsed(image)]
    index = Index(images, (f"{source_of(image).leaf} {_caption(image)}" for image in images))
    is_institution_s_site = institutions.is_publisher(survey)
    logos = index.holding(_LOGO, max_words=20) + _marked_as_logos(survey, images) + _front_page_links(survey)
    found = [
        logo
        for logo in dict.fromkeys(logos[:MAX_LOGOS])
        if _names_institution(survey, logo) or (is_institution_s_site and _is_own(survey, logo))
    ]
    for logo in found + index.holding(_FILE_NAMES, max_words=2)[:MAX_LOGOS]:
        if not measurements.is_collapsed(logo) and not _is_hon_seal(logo):
            yield Sighting(logo, _caption(logo) or survey.text_of(logo) or describe(logo))


def _marked_as_logos(survey: Survey, images: list[HtmlElement]) -> list[HtmlElement]:
    """Images in an element that is named as a logo, and such elements without one, which a stylesheet draws."""
    lookalikes = set(survey.named(_NOT_LOGO_NAMES))
    marked = dict.fromkeys(
        element
        for element in survey.named(_LOGO_NAMES)
        if element not in lookalikes and len(survey.text_of(element, MAX_TEXT)) < MAX_TEXT
    )
    drawn = [element for element in outermost(marked)[:MAX_LOGOS] if not descendants(element, "img", "svg")]
    return [image for image in images if is_within(image, marked, levels=3)] + drawn


def _front_page_links(survey: Survey) -> list[HtmlElement]:
    """A picture that is all of a link to a site's front page is that site's logo, whatever its file is called."""
    links = [link.element for link in survey.links if link.url.is_front_page][:MAX_LOGOS]
    return [image for link in links if not survey.text_of(link, 1) for image in descendants(link, "img", "svg")[:1]]


def _names_institution(survey: Survey, logo: HtmlElement) -> bool:
    caption, link = _caption(logo), _link_around(logo)
    name = f"{source_of(logo).leaf} {caption} {survey.text_of(logo, MAX_TEXT)} {_caption(link)}"
    if institutions.is_named_in(name) or institutions.is_official(_destination(logo)):
        return True
    return not caption and len(beside := survey.text_after(logo)) < 100 and institutions.is_medical_society(beside)


def _is_own(survey: Survey, logo: HtmlElement) -> bool:
    """A logo stands for this site unless it links to another."""
    destination = _destination(logo)
    return not destination.host or (bool(survey.url.host) and survey.is_own(destination))


def _is_hon_seal(logo: HtmlElement) -> bool:
    source, destination = source_of(logo), _destination(logo)
    words = fold(f"{source} {_caption(logo)} {_caption(_link_around(logo))} {destination}")
    return hon_seal.WORDS.occur_in(words) or source in hon_seal.HOSTS or destination in hon_seal.HOSTS


def _caption(element: HtmlElement) -> str:
    drawn_title = element[0].text if element.tag == "svg" and len(element) and element[0].tag == "title" else ""
    return (element.get("alt") or element.get("title") or element.get("aria-label") or drawn_title or "")[:300].strip()


def _link_around(logo: HtmlElement) -> HtmlElement:
    """The logo itself where there is none."""
    return next((outer for outer in islice(logo.iterancestors(), 3) if outer.tag == "a"), logo)


def _destination(logo: HtmlElement) -> Url:
    return Url.parse(_link_around(logo).get("href", ""))


DETECTOR = Detector(
    "institutional_logo", "accountability", "Shows an institution's logo or seal, which anyone can copy.", find
)
