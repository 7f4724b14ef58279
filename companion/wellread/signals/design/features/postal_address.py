"""A street or PO box, with a postcode or town close by."""

import re
from collections.abc import Iterator

from wellread.page.phrases import Phrases, fold
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.survey import Survey

_STREET_WORDS = Phrases.parse("""
    street, st, avenue, ave, road, rd, boulevard, blvd, drive, dr, lane, way, place,
    square, parkway, pkwy, pike, highway,
    hwy, suite, floor, court, plaza, house, broadway, po box, p o box,
    calle, c, avenida, avda, av, paseo, carretera, ctra, camino, carrera, ronda, bloque, apartado, cp,
    rue, bd, quai, chemin, allee, route, impasse, cours, bp, cedex,
    *strasse, *str, *weg, *platz, *gasse, *allee, *damm, *ring, *ufer, *markt, postfach,
    rua, praca, travessa, alameda, largo, estrada, caixa postal, via, viale, piazza, corso, piazzale, casella postale
""")
_POSTCODE = re.compile(
    r"""
    (?<![A-Za-z\d])(?:
        (?:[A-Z]{2}|[A-Z]\.[A-Z]\.|[A-Z][a-z]{2,14}\.?),?\s{1,3}\d{5}(?:-\d{4})?\b     # United States
      | [A-Z]{1,2}\d[A-Z\d]?\s\d[A-Z]{2}\b                                             # Britain
      | [A-Z]\d[A-Z]\s?\d[A-Z]\d\b                                                     # Canada
      | (?:NSW|VIC|QLD|WA|SA|TAS|ACT|NT),?\s\d{4}\b                                    # Australia
      | (?:\d{5}(?:-\d{3})?|\d{4}-\d{3})[\s,–(-]{1,3}[A-ZÀ-Ý][^\W\d]{2}                # Europe and Latin America
      | C\.?P[.:\s]{1,3}\d{4,5}\b                                                      # "Código postal"
      | CEP:?\s?\d{2}\.?\d{3}-\d{3}                                                    # Brazil
    )
    | [\d)][A-Za-z]?[\s,|·–-]{1,3}(?:[A-Z]{1,2}-)?(?!19|20)\d{4}\s[A-ZÀ-Ý][^\W\d]{2}  # Four digits that are no year
    """,
    re.X,
)
# A numbered street and then a town.
_WITHOUT_POSTCODE = re.compile(
    r"""
    (?: \b\d{1,5}\s(?:[A-Z][\w.]{0,20}\s){1,3}(?:Street|St\.?|Avenue|Ave\.?|Road|Rd\.?|Boulevard|Blvd\.?)
      | \b(?:Calle|C/|Avenida|Avda\.|Ave?\.|Rua|Viale|Piazza)\s[^\d:;]{3,45}\d{1,4}
      | \bP\.?\s?O\.?\sBox\s\d{1,6}
    )[,.]\s[A-ZÀ-Ý][^\W\d]{2}
    """,
    re.X,
)
_NUMBER = re.compile(r"\d+")
_REACH = 100  # Characters between a street and its postcode.


def find(survey: Survey) -> Iterator[Sighting]:
    for block in survey.text.holding(_STREET_WORDS, max_words=60):
        if not _NUMBER.search(block.text):
            continue
        # Each line of an address may be a block of its own.
        lines = [line.text for line in survey.blocks[block.number + 1 : block.number + 3] if len(line.text) < _REACH]
        text = " ".join([block.text[:600], *lines])
        if _WITHOUT_POSTCODE.search(text[:200]) and len(block.text) < 200:
            yield Sighting(block.element, text)
        for postcode in _POSTCODE.finditer(text):
            address = text[max(0, postcode.start() - _REACH) : postcode.end() + 20]
            if len(_NUMBER.findall(address)) > 1 and _STREET_WORDS.occur_in(fold(address)):
                yield Sighting(block.element, text if len(text) < _REACH else f"…{address}…")
                break


DETECTOR = Detector("postal_address", "accountability", "Gives a postal address.", find)
