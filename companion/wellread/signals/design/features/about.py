"""A link to a page about the publisher."""

import re
from collections.abc import Iterator

from wellread.page.phrases import Phrases, fold
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.index import labels
from wellread.signals.design.survey import Survey

_PHRASES = Phrases.parse("""
    about us, about me, aboutus, who we are, our story, meet our team, our mission,
    our company, meet the team, our history,
    quienes somos, sobre nosotros, sobre mi, conocenos, nuestro equipo, nuestra historia, quien soy,
    qui sommes nous, qui nous sommes, qui suis je, notre equipe, notre histoire,
    notre mission, nous connaitre, a propos de nous,
    uber uns, ueber uns, uber mich, ueber mich, wer wir sind, unser team, das sind wir,
    quem somos, sobre nos, sobre mim, nossa historia, nossa equipe, chi siamo, chi sono, la nostra storia, su di noi
""")
_WHOLE = labels("""
    about, company, team, our team, the team, mission, acerca de, nosotros, equipo, la empresa,
    a propos, l'equipe, uber, das team,
    apropos, la redaction, redaktion, die redaktion, unternehmen, sobre, equipe, institucional, azienda
""")
# These begin "About Example Clinic", but also "About diabetes".
_OPENINGS = Phrases.parse("about, acerca de, sobre, a propos, a propos de, a propos du, uber, ueber")
_ABOUT_PATH = re.compile(r"/about(?:/|-us|-[a-z]{2,6}/?$)")  # The last is for initials.
_ITSELF = Phrases.parse("site, website, blog, company, sitio, nosotros, seite, sito")


def find(survey: Survey) -> Iterator[Sighting]:
    labelled = survey.link_labels.holding(_PHRASES, max_words=4) + survey.link_labels.equal_to(_WHOLE)
    addressed = survey.own_link_leaves.holding(_PHRASES, max_words=3) + survey.own_link_leaves.equal_to(_WHOLE)
    by_name = [
        link
        for link in survey.link_labels.holding(_OPENINGS, max_words=6)
        if _is_about_publisher(survey, link.label) or _ABOUT_PATH.match(link.url.path)
    ]
    for link in labelled + by_name + addressed:
        yield Sighting(link.element, str(link))
    # The heading of a menu of such links.
    headings = [
        block for block in survey.text.holding(_OPENINGS, max_words=6) if _is_about_publisher(survey, block.text)
    ]
    for block in survey.text.holding(_PHRASES, max_words=3) + headings:
        yield Sighting(block.element, block.text)


def _is_about_publisher(survey: Survey, label: str) -> bool:
    words = fold(label)
    subjects = [words[end - 1 :] for start, end in _OPENINGS.spans(words) if start == 0]
    return any(_ITSELF.occur_in(subject) or survey.is_publisher_name(subject) for subject in subjects)


DETECTOR = Detector("about", "accountability", "Links to a page about its publisher.", find)
