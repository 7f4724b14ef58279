"""A link to editorial standards, an ethics code, or a corrections or review process."""

from collections.abc import Iterator

from wellread.page.phrases import Phrases
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.index import labels
from wellread.signals.design.survey import Survey

_PHRASES = Phrases.parse("""
    editorial polic*, editorial standard*, editorial guideline*, editorial process, editorial principles,
    editorial code, editorial values, editorial integrity, editorial independence, editorial ethics, ethics policy,
    ethics statement, code of ethics, corrections policy, correction policy, fact checking policy, fact check policy,
    review process, medical review board, content policy, publishing principles, our standards, trust principles,
    journalistic standards, news standards, how we test, how we review,
    why you can trust, why trust us, trust project, editorial mission, editorial complaints, editors code,
    code of conduct and complaints, standards and ethics, ethics and standards, ethics guidelines, ethical guidelines,
    corrections and clarifications, standards and corrections, report a correction, principles of journalism,
    review policy, rating methodology, review methodology, editorial conduct,
    politicas y estandares, libro de estilo, manual de redacao, politica de erros, linea editoriale,
    politica editorial*, politicas editoriales, estandares editoriales,
    principios editoria*, linea editorial*, codigo etico, codigo de etica, codigo deontologico,
    politica de correc*, proceso editorial, linha editorial, processo editorial*, codice etico,
    charte editoriale, politique editoriale, ligne editoriale, deontologi*, charte ethique,
    redaktionelle richtlinien, redaktionelle grundsatze, redaktionelle leitlinien, redaktionsrichtlinien,
    redaktionsstatut, publizistische grundsatze, pressekodex, redaktionskodex, so arbeiten wir
""")
_WHOLE = labels("review board, corrections, correcciones, fe de errores, korrekturen, correcoes, rettifiche")


def find(survey: Survey) -> Iterator[Sighting]:
    for index in (survey.link_labels, survey.own_link_leaves):
        for link in index.holding(_PHRASES, max_words=6) + index.equal_to(_WHOLE):
            yield Sighting(link.element, str(link))


DETECTOR = Detector("editorial_policy", "accountability", "Links to its editorial standards.", find)
