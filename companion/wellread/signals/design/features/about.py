"""A link to a page about the publisher."""

from collections.abc import Iterator

from wellread.page.phrases import Phrases, fold
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.index import labels
from wellread.signals.design.survey import Link, Survey

_PHRASES = Phrases.parse("""
    about us, about me, aboutus, who we are, our story, our team, our mission, our company, meet the team, our history,
    quienes somos, sobre nosotros, sobre mi, conocenos, nuestro equipo, nuestra historia, quien soy,
    qui sommes nous, qui nous sommes, qui suis je, notre equipe, notre histoire,
    notre mission, nous connaitre, a propos de nous,
    uber uns, ueber uns, uber mich, ueber mich, wer wir sind, unser team, das sind wir,
    quem somos, sobre nos, sobre mim, nossa historia, nossa equipe, chi siamo, chi sono, la nostra storia, su di noi
""")
_WHOLE = labels("""
    about, company, team, the team, mission, acerca de, nosotros, equipo, la empresa,
    a propos, l'equipe, uber, das team,
    unternehmen, sobre, equipe, institucional, azienda
""")
# These begin "About Example Clinic", but also "About diabetes".
_OPENINGS = Phrases.parse("about, acerca de, sobre, a propos, uber, ueber")
_ITSELF = Phrases.parse("site, website, blog, company, sitio, nosotros, seite, sito")


def find(survey: Survey) -> Iterator[Sighting]:
    labelled = survey.link_labels.holding(_PHRASES, max_words=4) + survey.link_labels.equal_to(_WHOLE)
    addressed = survey.own_link_leaves.holding(_PHRASES, max_words=3) + survey.own_link_leaves.equal_to(_WHOLE)
    by_name = [link for link in survey.link_labels.holding(_OPENINGS, max_words=6) if _names_publisher(survey, link)]
    for link in labelled + by_name + addressed:
        yield Sighting(link.element, str(link))
    for block in survey.text.holding(_PHRASES, max_words=3):  # The button that opens a menu of such links.
        yield Sighting(block.element, block.text)


def _names_publisher(survey: Survey, link: Link) -> bool:
    label = fold(link.label)
    start, end = _OPENINGS.spans(label)[0]
    subject = label[end - 1 :]
    return start == 0 and (
        _ITSELF.occur_in(subject)
        or survey.is_publisher_name(subject)
        or link.url.path.startswith(("/about/", "/about-us"))
    )


DETECTOR = Detector("about", "accountability", "Links to a page about its publisher.", find)
