"""The logo or seal of a public body, university, hospital, medical society or health certifier."""

import re
from collections.abc import Iterator
from itertools import islice

from lxml.html import HtmlElement

from wellread.page.phrases import Phrases, fold
from wellread.signals.design import measurements
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import (
    describe,
    is_within,
    source_of,
)
from wellread.signals.design.index import Index
from wellread.signals.design.survey import Survey
from wellread.signals.design.urls import Url

_INSTITUTIONS = Phrases.parse("""
    ministry of, ministerio*, ministere, *ministerium, ministero, government, gobierno, gouvernement, *regierung,
    governo, department of, national institute*, national library, public health, health service, world health,
    centers for disease, city of, generalitat, junta de, ayuntamiento, republique francaise, bundesamt, bundeszentrale,
    european commission, european union, union europea,
    university, universidad*, universite, universitat*, universita, hochschule, college, school of medicine,
    hospital, hospitals, hopital, hopitaux, ospedale, *klinikum, krankenhaus, medical center, medical centre,
    cancer center, mayo clinic, cleveland clinic, colegio de medicos, colegio oficial, ordre des medecins, *arztekammer,
    nhs, nih, cdc, fda, hhs, usda, oms, inserm, rki, anvisa, fiocruz, usa gov, medlineplus,
    urac, web medica acreditada, pif tick, joint commission, afgis, stiftung gesundheit
""")
# A society counts when its name also has a medical word.
_SOCIETIES = Phrases.parse("""
    association, society, academy, foundation, institut*, asociacion, sociedad, academia, fundacion, societe, fondation,
    gesellschaft, stiftung, sociedade, associacao, fundacao, societa, associazione, fondazione, istituto
""")
_MEDICAL = Phrases.parse("""
    medic*, *medizin*, medecin*, health, salud, sante, *gesundheit*, saude, sanita, heart, cardio*, kardio*, lung,
    *cancer*, *krebs*, oncolog*, diabet*, psychiatr*, psiquiatr*, pediatr*, paediatr*, dermatolog*, neurolog*, dental,
    physicians, surgeons, stroke, kidney, arthritis, alzheimer*
""")
# A file that is named for nothing but a ministry or an agency needs no "logo" in its name. Such names abbreviate.
_FILE_NAMES = Phrases.parse("ministerio*, ministere, ministero, min san*, min sal*, min saude, min health, nhs, urac")
_LOGO = Phrases.parse("""
    *logo*, seal, crest, emblem*, badge, wordmark, sello, escudo, sceau, siegel, wappen, selo, brasao, stemma
""")
_LOGO_NAMES = Phrases.parse("*logo*, brand, branding")
_OFFICIAL = re.compile(
    r"(?:^|\.)(?:gov|edu|mil|int|(?:gov|gob|gouv|gv|edu|ac|nhs)\.[a-z]{2}|europa\.eu|bund\.de|admin\.ch|gc\.ca)$"
)
# The HON seal ended in 2022, so it certifies nothing.
_ENDED = Phrases.parse("hon, honcode*, honconduct*, health on the net, healthonnet")


def find(survey: Survey) -> Iterator[Sighting]:
    images = [image for image in survey.tagged("img", "svg") if not measurements.is_collapsed(image)]
    index = Index(images, (f"{source_of(image).leaf} {_caption(image)}" for image in images))
    marked = {element for element in survey.named(_LOGO_NAMES) if len(survey.text_of(element, 150)) < 150}
    logos = index.holding(_LOGO, max_words=20) + [image for image in images if is_within(image, marked, levels=3)]
    societies = set(index.holding(_SOCIETIES)).intersection(index.holding(_MEDICAL))
    named = societies.union(index.holding(_INSTITUTIONS))
    found = [logo for logo in logos if logo in named or _stands_for_institution(survey, logo)]
    for image in found + index.holding(_FILE_NAMES, max_words=2):
        if not _ENDED.occur_in(fold(f"{source_of(image)} {_caption(image)} {_destination(image)}")):
            yield Sighting(image, _caption(image) or describe(image))


def _caption(image: HtmlElement) -> str:
    return (image.get("alt") or image.get("title") or image.get("aria-label") or "")[:300].strip()


def _destination(logo: HtmlElement) -> Url:
    return Url.parse(next((outer.get("href", "") for outer in islice(logo.iterancestors(), 3) if outer.tag == "a"), ""))


def _stands_for_institution(survey: Survey, logo: HtmlElement) -> bool:
    """A logo stands for the site that it links to, or else for this one."""
    host = _destination(logo).host or survey.url.host
    if _OFFICIAL.search(host):
        return True
    return host == survey.url.host and _INSTITUTIONS.occur_in(fold(survey.meta_value("og:site_name")))


DETECTOR = Detector(
    "institutional_logo", "accountability", "Shows an institution's logo or seal, which anyone can copy.", find
)
