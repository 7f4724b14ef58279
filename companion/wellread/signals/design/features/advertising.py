"""Display adverts and the slots for them."""

from collections.abc import Iterator

from lxml.html import HtmlElement

from wellread.page.phrases import Phrases
from wellread.signals.design import measurements
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import describe, is_in_link, is_within, outermost, source_of
from wellread.signals.design.index import labels
from wellread.signals.design.survey import Survey
from wellread.signals.design.urls import Hosts

_NAMES = Phrases.parse("""
    ad, ads, adsbygoogle, adsense, adslot*, adunit*, adbox, adspace, adwrapper, adcontainer, adtag, adzone, adbanner,
    advert, adverts, advertisement*, adthrive, adrotate, dfp, gpt ad, ezoic, taboola, outbrain, revcontent, mgid,
    skyscraper, billboard, sponsored links, sponsored content, publicidad, publicite, werbung, werbebanner, anzeige,
    publicidade, pubblicita
""")
_LABELS = labels("""
    advertisement, advertisements, advertisment, ad, ads, sponsored, sponsored links,
    sponsored content, ads by google, anuncios google,
    story continues below advertisement, article continues below advertisement, continue reading below,
    publicidad, anuncio, patrocinado, contenido patrocinado, publicite, contenu sponsorise, anzeige, werbung,
    publicidade, continua apos a publicidade, pubblicita, contenuto sponsorizzato
""")
_SERVERS = Hosts("""
    doubleclick.net googlesyndication.com googleadservices.com amazon-adsystem.com adnxs.com criteo.com taboola.com
    outbrain.com mgid.com revcontent.com media.net adform.net smartadserver.com rubiconproject.com pubmatic.com
""")
_CONTROLS = Phrases.parse("icon, choices, adchoices, free, blocker, block notice, consent, cookie, menu, policy")
_NOT_SLOTS = frozenset({"a", "button", "input", "label", "path", "svg", "g", "symbol"})
MAX_TEXT = 400  # More than this is a layout that has room for adverts, not an advert.


def find(survey: Survey) -> Iterator[Sighting]:
    controls = set(survey.named(_CONTROLS))
    slots = [
        element
        for element in survey.named(_NAMES) + survey.tagged("amp-ad")
        if element.tag not in _NOT_SLOTS
        and element not in controls
        and len(survey.text_of(element, MAX_TEXT)) < MAX_TEXT
    ]
    slots += [
        element
        for element in survey.tagged("iframe", "img")
        if source_of(element) in _SERVERS and element.get("width") not in ("0", "1")
    ]
    captions = [block.element for block in survey.text.equal_to(_LABELS) if not is_in_link(block.element)]
    for element in outermost(_visible(slots + captions)):
        evidence = survey.text_of(element) or describe(element)
        yield Sighting(element, evidence, measurements.share_of_page(element, survey.root))


def _visible(slots: list[HtmlElement]) -> list[HtmlElement]:
    """Measured slots speak for the page where there are any, because labels and wrappers would count them twice."""
    collapsed = set(filter(measurements.is_collapsed, slots))
    measured = [slot for slot in slots if measurements.size(slot) and slot not in collapsed]
    return measured or [slot for slot in slots if not is_within(slot, collapsed)]


DETECTOR = Detector("advertising", "selling", "Carries advertising.", find)
