"""Quoted praise or reviews of what the page offers."""

from collections.abc import Iterator

from wellread.page.phrases import Phrases
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import is_in_link, outermost
from wellread.signals.design.index import labels
from wellread.signals.design.survey import Survey

_NAMES = Phrases.parse("""
    *testimonial*, testimonio*, temoignage*, kundenstimme*, depoimento*, testimonianz*, customer review*,
    product review*, review item, review card, reviews carousel, review carousel, reviews slider
""")
_HEADINGS = Phrases.parse("""
    customers say, customers are saying, clients say, patients say,
    clients are saying, users say, people are saying, verified buyer, verified purchase,
    dicen nuestros, opiniones de nuestros, avis de nos,
    kunden sagen, sagen unsere,
    dizem nossos, dicono di noi, dicono i nostri
""")
_WHOLE_HEADINGS = labels("""
    testimonials, patient testimonials, customer testimonials, client testimonials, customer reviews, patient reviews,
    testimonios, opiniones de clientes, temoignages, avis clients, kundenstimmen, kundenbewertungen, kundenmeinungen,
    depoimentos, avaliacoes de clientes, testimonianze, recensioni dei clienti
""")
MIN_QUOTE = 40  # Characters; a menu entry is shorter.


def find(survey: Survey) -> Iterator[Sighting]:
    for element in outermost(survey.named(_NAMES)):
        if len(text := survey.text_of(element)) >= MIN_QUOTE:
            yield Sighting(element, text)
    for block in survey.text.holding(_HEADINGS, max_words=7) + survey.text.equal_to(_WHOLE_HEADINGS):
        following = survey.blocks[block.number + 1 : block.number + 6]
        if not is_in_link(block.element) and any(len(quote.text) >= MIN_QUOTE for quote in following):
            yield Sighting(block.element, block.text)


DETECTOR = Detector("testimonials", "selling", "Shows praise from customers or patients.", find)
