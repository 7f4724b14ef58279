"""Small, faint or shouted text over much of the page."""

from collections.abc import Iterator

from wellread.signals.design import measurements
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.survey import Survey

MIN_FONT_SIZE = 12  # CSS pixels; browsers default to 16.
MIN_CONTRAST = 3.0  # The lowest ratio that WCAG 2 accepts, even for large text.
MIN_TEXT = 400  # Characters; a share of less says nothing.
MIN_PROSE = 40  # Characters; shorter blocks are menus and headings, which capitals suit.
MUCH = 0.4  # Footers and captions alone stay under this share.


def find(survey: Survey) -> Iterator[Sighting]:
    if survey.rendered:
        yield from _small_or_faint(survey)
    prose = [block.text for block in survey.blocks if len(block.text) >= MIN_PROSE]
    total = sum(map(len, prose))
    shouted = sum(len(text) for text in prose if "!!" in text or _is_in_capitals(text))
    if total >= MIN_TEXT and shouted >= MUCH * total:
        yield Sighting(survey.root, f"{shouted / total:.0%} of the text is shouted, in capitals or with “!!”")


def _is_in_capitals(text: str) -> bool:
    # Scripts without capitals pass `isupper` on the strength of one Latin acronym.
    return text.isupper() and sum(map(str.isupper, text)) > len(text) / 2


def _small_or_faint(survey: Survey) -> Iterator[Sighting]:
    total = poor = 0
    for element in survey.having("data-wr-text"):
        if measured := measurements.font_size_and_contrast(element):
            font_size, contrast = measured
            length = len(element.text or "") + sum(len(child.tail or "") for child in element)
            total += length
            if font_size < MIN_FONT_SIZE or (contrast is not None and contrast < MIN_CONTRAST):
                poor += length
    if total >= MIN_TEXT and poor >= MUCH * total:
        yield Sighting(survey.root, f"{poor / total:.0%} of the text is small or faint")


DETECTOR = Detector("poor_legibility", "shown", "Much of its text is hard to read.", find)
