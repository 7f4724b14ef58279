"""A promotional or newsletter pop-up. Cookie notices, menus, searches and logins are not."""

from collections.abc import Iterator

from lxml.html import HtmlElement

from wellread.page.phrases import Phrases, fold
from wellread.signals.design import measurements
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import descendants, outermost
from wellread.signals.design.survey import Survey

_NAMES = Phrases.parse("*popup*, pop up, popin, modal, lightbox, interstitial, exit intent, slidein, slide in, pum")
_PROMOTION = Phrases.parse("""
    newsletter*, subscribe, donate, spenden, inbox, mailing list, discount, coupon,
    special offer, free ebook, free guide, first order,
    suscrib*, boletin, descuento, oferta, abonnez*, inscrivez vous, offre, reduction, abonnieren, rabatt, gutschein,
    inscreva se, assine, desconto, iscriviti, sconto, offerta
""")
_ANOTHER_PURPOSE = Phrases.parse("""
    cookie*, gdpr, rss, password, cart, basket, menu, search, contrasena, carrito,
    mot de passe, panier, passwort, warenkorb,
    senha, carrinho, carrello
""")
MAX_LINKS = 6
MIN_COVER = 0.1  # A fixed header or a chat button covers less of the window.


def find(survey: Survey) -> Iterator[Sighting]:
    if survey.rendered:
        overlays = survey.having("data-wr-overlay")
        candidates = [element for element in overlays if (measurements.share_of_window(element) or 0) >= MIN_COVER]
    else:
        candidates = survey.named(_NAMES) + survey.tagged("dialog")
    for element in outermost(element for element in candidates if element.tag not in ("a", "button", "header", "nav")):
        text = survey.text_of(element, 1200)
        words = fold(f"{text} {element.get('id', '')} {element.get('class', '')}")
        if 20 < len(text) < 1200 and _is_promotion(element, words):
            yield Sighting(element, text)


def _is_promotion(element: HtmlElement, words: str) -> bool:
    is_menu = len(descendants(element, "a")) > MAX_LINKS
    return _PROMOTION.occur_in(words) and not _ANOTHER_PURPOSE.occur_in(words) and not is_menu


DETECTOR = Detector("popup", "selling", "Has a promotional pop-up.", find)
