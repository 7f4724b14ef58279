"""Quoted praise or reviews of what the page offers."""

from collections.abc import Iterator

from wellread.page.phrases import Phrases
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.survey import (
    Survey,
    is_within,
    outermost,
)

_NAMES = Phrases.parse("""
    *testimonial*, testimonio*, temoignage*, kundenstimme*, depoimento*, testimonianz*, customer review*,
    product review*, review body, review text, review item, review card
""")
_HEADINGS = Phrases.parse("""
    testimonials, customer reviews, patient reviews, customers say, customers are saying, clients say, patients say,
    clients are saying, users say, people are saying, verified buyer, verified purchase,
    testimonios, opiniones de clientes, dicen nuestros, opiniones de nuestros, temoignages, avis clients, avis de nos,
    kundenstimmen, kundenbewertungen, kundenmeinungen, kunden sagen, sagen unsere, depoimentos, dizem nossos,
    avaliacoes de clientes, testimonianze, dicono di noi, recensioni dei clienti, dicono i nostri
""")
MIN_QUOTE = 40  # Characters; a menu entry is shorter.


def find(survey: Survey) -> Iterator[Sighting]:
    for element in outermost(survey.named(_NAMES)):
        if len(text := survey.text_of(element)) >= MIN_QUOTE:
            yield Sighting(element, text)
    headings = survey.text.holding(_HEADINGS, max_words=7)
    links = set(survey.tagged("a")) if headings else set()
    for block in headings:
        following = survey.blocks[block.number + 1 : block.number + 6]
        if not is_within(block.element, links) and any(len(quote.text) >= MIN_QUOTE for quote in following):
            yield Sighting(block.element, block.text)


DETECTOR = Detector("testimonials", "selling", "Shows praise from customers or patients.", find)
