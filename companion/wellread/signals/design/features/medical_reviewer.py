"""A statement that a named health professional or medical board reviewed the content."""

from collections.abc import Iterator

from wellread.page.phrases import Phrases, fold
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.survey import Survey

_MEDICAL_REVIEW = Phrases.parse("""
    medically reviewed by, clinically reviewed by, medical review by, medical reviewer*, medically verified by,
    revisado medicamente por, revision medica por, revision medica de, revisor medico,
    relecture medicale par, validation medicale par, valide medicalement par,
    medizinisch gepruft von, arztlich gepruft von, medizinische prufung durch,
    revisao medica por, revisao medica de, revisao clinica por, revisione medica di, revisione medica a cura
""")
_REVIEW = Phrases.parse("""
    reviewed, reviewer*, checked by, verified by, revisado, revisada, revision, validado por, relu par, revise par,
    valide par, verifie par, revu par, gepruft, uberpruft, revisto por, revisao, revisionato, rivisto da, revisione
""")
_PROFESSIONAL = Phrases.parse("""
    dr, dra, prof, md, m d, dvm, mbbs, mbchb, rn, rd, rdn, pharmd, dds, psyd, physician, nurse, dietitian, pharmacist,
    medical board, review board, advisory board, medical team, equipo medico, comite medico, farmaceutic*,
    docteur, medecin, pharmacien*, comite medical, *arzt, *arztin, apotheker*, equipe medica, crm, dott, medico
""")
_PEER_REVIEW = Phrases.parse("peer reviewed, not reviewed, not been reviewed, not medically reviewed")


def find(survey: Survey) -> Iterator[Sighting]:
    explicit = survey.text.holding(_MEDICAL_REVIEW, max_words=40)
    stated = {block.number for block in explicit}
    for block in explicit + survey.text.holding(_REVIEW, max_words=35):
        text = block.text
        if len(text) < 40:  # The name may follow in a block of its own.
            text = " ".join(line.text[:80] for line in survey.blocks[block.number : block.number + 2])
        folded = fold(text)
        is_medical = block.number in stated or _PROFESSIONAL.occur_in(folded)
        if is_medical and not _PEER_REVIEW.occur_in(folded) and not survey.is_other_content(block.element):
            yield Sighting(block.element, text)


DETECTOR = Detector("medical_reviewer", "accountability", "Says that a health professional reviewed it.", find)
