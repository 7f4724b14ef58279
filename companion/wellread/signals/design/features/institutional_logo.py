"""The logo or seal of a public body, university, hospital, medical society or health certifier."""

import re
from collections.abc import Iterator
from itertools import islice

from lxml.html import HtmlElement

from wellread.page.phrases import Phrases, fold
from wellread.signals.design import hon_seal, measurements
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import describe, is_within, source_of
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
MAX_LOGOS = 200  # Each has its link read, and thousands could share one huge link.


def find(survey: Survey) -> Iterator[Sighting]:
    images = [image for image in survey.tagged("img", "svg") if not measurements.is_collapsed(image)]
    index = Index(images, (f"{source_of(image).leaf} {_caption(image)}" for image in images))
    marked = {element for element in survey.named(_LOGO_NAMES) if len(survey.text_of(element, 150)) < 150}
    logos = index.holding(_LOGO, max_words=20) + [image for image in images if is_within(image, marked, levels=3)]
    found = [logo for logo in dict.fromkeys(logos[:MAX_LOGOS]) if _stands_for_institution(survey, logo)]
    for image in found + index.holding(_FILE_NAMES, max_words=2)[:MAX_LOGOS]:
        if not _is_hon_seal(image):
            yield Sighting(image, _caption(image) or describe(image))


def _is_hon_seal(image: HtmlElement) -> bool:
    source, destination = source_of(image), _destination(image)
    is_named = hon_seal.WORDS.occur_in(fold(f"{source} {_caption(image)} {destination}"))
    return is_named or source in hon_seal.HOSTS or destination in hon_seal.HOSTS


def _caption(image: HtmlElement) -> str:
    return (image.get("alt") or image.get("title") or image.get("aria-label") or "")[:300].strip()


def _destination(logo: HtmlElement) -> Url:
    return Url.parse(next((outer.get("href", "") for outer in islice(logo.iterancestors(), 3) if outer.tag == "a"), ""))


def _stands_for_institution(survey: Survey, logo: HtmlElement) -> bool:
    """A logo stands for what it names, for the site that it links to, or else for this site."""
    caption, destination = _caption(logo), _destination(logo)
    if _is_institution(f"{source_of(logo).leaf} {caption}") or _OFFICIAL.search(destination.host):
        return True
    if not caption and len(beside := survey.text_after(logo)) < 100 and _is_medical_society(fold(beside)):
        return True
    is_own = not destination.host or (bool(survey.url.host) and survey.is_own(destination))
    return is_own and (bool(_OFFICIAL.search(survey.url.host)) or _is_institution(survey.site_name))


def _is_institution(name: str) -> bool:
    words = fold(name)
    return _INSTITUTIONS.occur_in(words) or _is_medical_society(words)


def _is_medical_society(words: str) -> bool:
    return _SOCIETIES.occur_in(words) and _MEDICAL.occur_in(words)


DETECTOR = Detector(
    "institutional_logo", "accountability", "Shows an institution's logo or seal, which anyone can copy.", find
)
