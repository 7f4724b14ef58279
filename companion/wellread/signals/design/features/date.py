"""A publication, update or review date of the page's own content."""

import re
from collections.abc import Iterator

from wellread.page.phrases import Phrases
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.survey import Survey

_META = re.compile(r"publish|modified|updated|pub_?-?date|created|issued|reviewed|(?:^|[.:_-])date$")
_NAMES = Phrases.parse("""
    date, dateline, pubdate, postdate, published, updated, modified, posted, timestamp, byline, entry meta, post meta,
    fecha, datum
""")
_DATED = Phrases.parse("""
    published, updated, posted, reviewed, modified, revised, last update, last edited, last review,
    publicado, actualizado, actualizacion, revisado, ultima revision, publie, mis a jour, mise a jour, modifie,
    veroffentlicht, aktualisiert, aktualisierung, stand, erstellt, geandert, atualizado, atualizacao,
    pubblicato, aggiornato, aggiornamento
""")
_MONTH = (
    r"(?:jan|j[aä]n|ene|gen|f[eé][bv]|m[aä]r|a[pbv]r|ma[yig]|ju[nil]|giu|lug|a[uo][gû]|ago|se[pt]|o[ckut]t|nov|d[eéi][cz])"
    r"[^\W\d]{0,7}\.?"
)
_YEAR = r"(?:19|20)\d\d"
_DAY = re.compile(
    rf"\b(?:{_YEAR}[-/.]\d\d?[-/.]\d\d?|\d\d?[./-] ?\d\d?[./-] ?{_YEAR}|\d\d[./]\d\d[./]\d\d\b"
    rf"|\d\d?(?:\.|º|st|nd|rd|th|er)?[\s-](?:de )?{_MONTH},?[\s-](?:del? )?{_YEAR}"
    rf"|{_MONTH}\s\d\d?(?:st|nd|rd|th)? ?,?\s{_YEAR})",
    re.I,
)
_MONTH_OF_YEAR = re.compile(rf"\b{_MONTH},? (?:de )?{_YEAR}", re.I)
_ANY_YEAR = re.compile(_YEAR)


def find(survey: Survey) -> Iterator[Sighting]:
    for block in survey.text.holding(_DATED, max_words=20):
        text = block.text[:300]
        if (_DAY.search(text) or _MONTH_OF_YEAR.search(text)) and not survey.is_other_content(block.element):
            yield Sighting(block.element, text)
    for element, name, content in survey.meta:
        if _META.search(name) and _ANY_YEAR.search(content):
            yield Sighting(element, content)
    for block in survey.blocks:
        if len(block.text) < 120 and survey.is_by_headline(block.element) and _DAY.search(block.text):
            yield Sighting(block.element, block.text)
    stamps = [
        Sighting(element, survey.text_of(element, 120) or day[0])
        for element in survey.tagged("time") + survey.named(_NAMES)
        if (day := _DAY.search(f"{element.get('datetime', '')[:40]} {survey.text_of(element, 120)}"))
        and not survey.is_other_content(element)
    ]
    is_listing = len({stamp.evidence for stamp in stamps}) > 3
    yield from (stamp for stamp in stamps if not is_listing or survey.is_by_headline(stamp.element))


DETECTOR = Detector("date", "accountability", "Says when it was written or updated.", find)
