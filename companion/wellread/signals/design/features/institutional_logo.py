"""The logo or seal of a public body, university, hospital, medical society or health certifier."""

import re
from collections.abc import Iterator
from itertools import islice

from lxml.html import HtmlElement

from wellread.page.phrases import Phrases
from wellread.signals.design import measurements
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.index import Index
from wellread.signals.design.survey import (
    Survey,
    describe,
    is_within,
    source_of,
)
from wellread.signals.design.urls import Url

_INSTITUTIONS = Phrases.parse("""
    ministry, ministerio*, ministere, *ministerium, ministero, government, gobierno, gouvernement, *regierung, governo,
    department of, national institute*, national library, public health, health service, world health, county, city of,
    generalitat, junta de, ayuntamiento, republique francaise, bundesamt, bundeszentrale, european commission,
    university, universidad*, universite, universitat*, universita, hochschule, college, school of medicine, faculty,
    hospital*, hopital, hopitaux, ospedale, *klinikum, krankenhaus, medical center, medical centre, cancer center,
    mayo clinic, cleveland clinic, medical association, medical society, academy of, colegio de medicos,
    sociedad espanola, societe francaise, deutsche gesellschaft, *arztekammer, sociedade brasileira, societa italiana,
    nhs, nih, cdc, fda, hhs, usda, oms, inserm, rki, anvisa, fiocruz, usa gov, medlineplus,
    urac, web medica acreditada, pif tick, joint commission, afgis, stiftung gesundheit
""")
# File names abbreviate: `min_salud.png`, `logo-gob.svg`.
_ABBREVIATED = Phrases.parse("min san*, min sal*, min saude, min health, gob, gouv, govt, univ, uni")
_LOGO = Phrases.parse("*logo*, seal, crest, emblem*, badge, sello, escudo, sceau, siegel, wappen, selo, brasao, stemma")
_LOGO_NAMES = Phrases.parse("*logo*, brand, branding")
_OFFICIAL = re.compile(
    r"(?:^|\.)(?:gov|edu|mil|int|(?:gov|gob|gouv|gv|edu|ac|nhs)\.[a-z]{2}|europa\.eu|bund\.de|admin\.ch)$"
)
# The HON seal ended in 2022, so it certifies nothing.
_ENDED = Phrases.parse("hon, honcode*, hon code, health on the net, healthonnet")


def find(survey: Survey) -> Iterator[Sighting]:
    images = [image for image in survey.tagged("img", "svg") if not measurements.is_collapsed(image)]
    index = Index(images, (f"{source_of(image).leaf} | {_caption(image)}" for image in images))
    marked = {element for element in survey.named(_LOGO_NAMES) if len(survey.text_of(element)) < 150}
    logos = dict.fromkeys(index.holding(_LOGO) + [image for image in images if marked and is_within(image, marked)])
    named = index.holding(_INSTITUTIONS) + index.holding(_ABBREVIATED)
    bare = set(index.holding(_INSTITUTIONS, max_words=2) + index.holding(_ABBREVIATED, max_words=2))
    found = [image for image in named if image in logos or image in bare]
    found += [logo for logo in logos if _OFFICIAL.search(_destination(survey, logo).host)]
    ended = set(index.holding(_ENDED))
    for image in found:
        if image not in ended:
            yield Sighting(image, _caption(image) or describe(image))


def _caption(image: HtmlElement) -> str:
    return (image.get("alt") or image.get("title") or image.get("aria-label") or "").strip()


def _destination(survey: Survey, logo: HtmlElement) -> Url:
    """The site that a logo stands for: the one that it links to, or else this one."""
    href = next((outer.get("href", "") for outer in islice(logo.iterancestors(), 3) if outer.tag == "a"), "")
    url = Url.parse(href)
    return url if url.host else survey.url


DETECTOR = Detector(
    "institutional_logo", "accountability", "Shows the logo or seal of an institution. Anyone can copy a logo.", find
)
