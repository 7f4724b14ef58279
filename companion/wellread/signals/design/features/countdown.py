"""A countdown timer, or a message that an offer or its stock is about to end."""

import re
from collections.abc import Iterator

from wellread.page.phrases import Phrases, fold
from wellread.signals.design import measurements
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import outermost, parent_of
from wellread.signals.design.survey import Survey

_NAMES = Phrases.parse("countdown*, count down, cuenta atras, compte a rebours, flipclock")
_TIMER = Phrases.parse("timer, time remains, time left")
_CLOCK = re.compile(r"\d\d ?: ?\d\d")
_OFFER = Phrases.parse("""
    offer, discount, sale, order, oferta, descuento, promocion, offre, reduction, promotion, angebot, rabatt, aktion,
    desconto, promocao, offerta, sconto
""")
_ENDING = Phrases.parse("""
    offer ends in, offer expires in, sale ends in, deal ends in, discount ends in,
    discount expires in, offer ends today,
    offer ends tonight, left in stock, oferta termina en, oferta finaliza en, oferta expira en, ultimas unidades,
    offre expire dans, offre se termine dans, angebot endet in, aktion endet in, oferta termina em, oferta expira em,
    offerta scade tra, offerta termina tra, ultimi pezzi
""")
_ONLY = Phrases.parse("only, quedan, plus que, ne reste que, nur noch, restam, solo")
_FEW_LEFT = re.compile(
    r" (?:only \d{1,3} (?:(?:packs|packages|bottles|boxes|items|units|pieces|spots) )?(?:left|remaining)"
    r"|quedan (?:solo )?\d{1,3} (?:unidades|paquetes|envases|frascos)"
    r"|que \d{1,3} (?:\w+ )?(?:en stock|exemplaires|boites)|nur noch \d{1,3} (?:stuck|packungen|auf lager|verfugbar)"
    r"|restam (?:apenas )?\d{1,3} (?:unidades|frascos|embalagens)"
    r"|solo \d{1,3} (?:pezzi|confezioni) (?:rimast|disponibil))"
)


def find(survey: Survey) -> Iterator[Sighting]:
    for block in survey.text.holding(_ENDING, max_words=30):
        yield Sighting(block.element, block.text)
    for block in survey.text.holding(_ONLY, max_words=15):
        if _FEW_LEFT.search(fold(block.text)):
            yield Sighting(block.element, block.text)
    for element in outermost(survey.named(_NAMES)):
        text = survey.text_of(element)
        if any(map(str.isdigit, text)) and len(text) < 200 and not measurements.is_collapsed(element):
            yield Sighting(element, text)
    for element in outermost(survey.named(_TIMER)):  # Players and recipes have timers too, but no offer.
        around = survey.text_of(parent_of(element))
        if _CLOCK.search(survey.text_of(element)) and _OFFER.occur_in(fold(around)):
            yield Sighting(element, around)


DETECTOR = Detector("countdown", "selling", "Urges you to act before time or stock runs out.", find)
