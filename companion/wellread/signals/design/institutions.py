"""Recognises a public body, university, hospital, medical society or health certifier by its name or its site."""

import re

from wellread.page.phrases import Phrases, fold
from wellread.signals.design.index import labels
from wellread.signals.design.survey import Survey
from wellread.signals.design.urls import Url

_INSTITUTIONS = Phrases.parse("""
    # Public bodies
    ministry of, ministerio*, ministere, *ministerium, ministero, government, gobierno, gouvernement, *regierung,
    governo, department of, national institute*, national library, public health, health service, world health,
    health department, health authority, centers for disease, city of, city council, county council, united nations,
    generalitat, junta de, xunta de, ayuntamiento, diputacion, consejeria, municipalidad, secretaria de,
    instituto nacional, republique francaise, prefecture, ville de, mairie, conseil regional, conseil departemental,
    assemblee nationale, assurance maladie, haute autorite, agence nationale, agence regionale, sante publique,
    bundesamt, bundeszentrale, bundesinstitut, bundesanstalt, bundestag, landtag, landesamt, landkreis,
    landeshauptstadt, gesundheitsamt, freistaat, kanton, eidgenossenschaft, prefeitura, camara municipal,
    servico nacional de saude, comune di, azienda sanitaria, servizio sanitario, istituto superiore,
    european commission, european union, european parliament, union europea, union europeenne, unione europea,
    uniao europeia, europaische union, europaischen union, europaische kommission,
    nhs, nih, cdc, fda, hhs, usda, oms, paho, unicef, unesco, ecdc, efsa, inserm, cnrs, csic, isciii, rki, bzga, bmbf,
    anvisa, fiocruz, usa gov, medlineplus
    # Universities
    university, universidad*, universite, universitat*, universita, *hochschule, college, politecnico, polytechnique,
    school of medicine, medical school, institute of technology, facultad de, faculdade de, faculte de, max planck
    # Hospitals
    hospital, hospitals, medical center, medical centre, cancer center, cancer centre, health system, hopital, hopitaux,
    centre hospitalier, chu de, *klinikum, uniklinik, universitatsklinik*, universitatsmedizin, *krankenhaus,
    kantonsspital, ospedale, ospedaliera, policlinico, irccs, mayo clinic, cleveland clinic, johns hopkins
    # Professional bodies and certifiers
    colegio de medicos, colegio oficial, ordre des medecins, *arztekammer, apothekerkammer, kassenarztliche,
    ordem dos medicos, conselho federal de, ordine dei medici, red cross, cruz roja, croix rouge, rotes kreuz,
    cruz vermelha, croce rossa, urac, ncqa, carf, legitscript, web medica acreditada, pif tick, joint commission,
    care quality commission, afgis, stiftung gesundheit
""")
_LOOKALIKES = Phrases.parse("animal hospital*, pet hospital*, veterinary hospital*, hospital veterinario")
# A society counts when its name also has a medical word.
_SOCIETIES = Phrases.parse("""
    association, society, academy, foundation, federation, institut*, american board, asociacion, sociedad, academia,
    fundacion, federacion, societe, fondation, academie, ligue, *gesellschaft, *stiftung, berufsverband, sociedade,
    associacao, fundacao, societa, associazione, fondazione, federazione, istituto
""")
_MEDICAL = Phrases.parse("""
    medic*, *medizin*, medecin*, health, salud, sante, *gesundheit*, saude, sanita, heart, herz*, corazon, cardio*,
    kardio*, lung, *cancer*, *krebs*, cancro, oncolog*, onkolog*, diabet*, psychiatr*, psiquiatr*, psichiatr*,
    psycholog*, pediatr*, paediatr*, dermatolog*, neurolog*, gastroenterolog*, endocrin*, rheuma*, reuma*, urolog*,
    obstetr*, gynecolog*, ginecolog*, gynakolog*, ophthalmolog*, orthop*, allerg*, alerg*, asthma, dental, dentistry,
    physicians, surgeons, chirurg*, nurses, dietetic*, stroke, kidney, arthritis, alzheimer*, parkinson*
""")
_OFFICIAL = re.compile(
    r"""(?:^|\.)(?:
        gov | edu | mil | int | (?:gov|gob|gub|gouv|govt|gv|edu|ac|nhs)\.[a-z]{2} | (?:gov|nhs)\.(?:scot|wales)
      | europa\.eu | bund\.de | admin\.ch | gc\.ca | canada\.ca | gouv\.qc\.ca | sante\.fr | (?:leg|jus)\.br
      # These countries have no academic suffix, but a naming custom.
      | (?:uni|tu|fh|hs|uniklinik|klinikum)-[a-z-]+\.de | (?:univ|chu|chru)-[a-z0-9-]+\.fr
    )$""",
    re.X,
)
_COPYRIGHT = re.compile(r"(?:©|\bCopyright\b)\D{0,12}(?:19|20)\d\d[\d\s,.©|–-]*([^.|·]{3,80})")
LAST_BLOCKS = 40  # A notice further up the page credits a picture or a quotation.
# Many hospital groups are named like any business ("Example Health"), but only they have such menu entries.
_HOSPITAL_MENU = labels("""
    patients & visitors, patients and visitors, for patients & visitors, for patients and visitors, mychart,
    visiting hours, pacientes y visitantes, patients et visiteurs, patienten & besucher, patienten und besucher,
    besuchszeiten, pacientes e visitantes, pazienti e visitatori
""")


def is_official(url: Url) -> bool:
    return bool(_OFFICIAL.search(url.host))


def is_named_in(name: str) -> bool:
    words = fold(name)
    return (_INSTITUTIONS.occur_in(words) and not _LOOKALIKES.occur_in(words)) or is_medical_society(name)


def is_medical_society(name: str) -> bool:
    words = fold(name)
    return _SOCIETIES.occur_in(words) and _MEDICAL.occur_in(words)


def is_publisher(survey: Survey) -> bool:
    """Whether the site is an institution's own, by its address, its names, its copyright notice or its menu."""
    owners = [notice[1] for block in survey.blocks[-LAST_BLOCKS:] if (notice := _COPYRIGHT.search(block.text[:300]))]
    names = [survey.site_name, *map(survey.meta_value, ("application-name", "dc.publisher", "copyright")), *owners]
    return is_official(survey.url) or any(map(is_named_in, names)) or bool(survey.link_labels.equal_to(_HOSPITAL_MENU))
