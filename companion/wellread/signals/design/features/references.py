"""A citation of, or a link to, a research paper."""

import re
from collections.abc import Iterator

from wellread.page.phrases import Phrases, fold
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.index import labels
from wellread.signals.design.survey import Survey
from wellread.signals.design.urls import Hosts

_JOURNALS = Hosts("""
    doi.org ncbi.nlm.nih.gov pubmed.gov europepmc.org cochranelibrary.com arxiv.org medrxiv.org biorxiv.org ssrn.com
    nejm.org thelancet.com bmj.com jamanetwork.com nature.com science.org sciencemag.org cell.com pnas.org plos.org
    sciencedirect.com link.springer.com onlinelibrary.wiley.com academic.oup.com tandfonline.com journals.sagepub.com
    biomedcentral.com frontiersin.org mdpi.com ahajournals.org journals.lww.com karger.com jstor.org psycnet.apa.org
    scielo.org scielo.br scielo.isciii.es cairn.info thieme-connect.com dl.acm.org ieeexplore.ieee.org
""")
_PAPER_PATH = re.compile(
    r"/(?:10\.\d{4,5}/\w|journals?/[\w-]{1,80}/article|pubmed/\d|pmc\d{5}|article(?:-abstract)?/\d{1,3}/\d{1,2}/\w)"
)
_PAPER_NUMBER = re.compile(r"\d\d\d|\d/\d")
_CITATION = re.compile(
    r"""
    10\.\d{4,5}/\w | PMID:?\s?\d{6}
    | (?:19|20)\d\d(?:\s[A-Z][a-z]{2}(?:\s\d\d?)?)?\s?;\s?\d{1,4}\s?(?:\([\w -]{1,12}\))?\s?:\s?[A-Za-z]?\d  # Vancouver
    | ,\s\d{1,4}\s?\(\d{1,2}\)\s?[,:]\s?\d{1,5}[-–]\d                                                      # APA
    """,
    re.X,
)
_DIGITS = re.compile(r"\d{4}")  # A cheap test first: every citation has a year or an identifier.
_HEADINGS = labels("""
    references, sources, bibliography, referencias, bibliografia, fuentes, bibliographie,
    literatur, quellen, fontes, fonti
""")
_SCHOLARLY = Phrases.parse("""
    journal, j, vol, pp, revista, rev, revue, zeitschrift, rivista, lancet, bmj, jama, cochrane
""")
_ET_AL = Phrases.parse("et al")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


def find(survey: Survey) -> Iterator[Sighting]:
    for link in survey.links_to(_JOURNALS):
        # A paper's address has a number in it; a journal's front page or a search does not.
        if _PAPER_NUMBER.search(link.url.path) or "uids=" in link.url.query:
            yield Sighting(link.element, str(link.url))
    for link in survey.links:
        if _PAPER_PATH.search(link.url.path):
            yield Sighting(link.element, str(link.url))
    for block in survey.blocks:
        if _DIGITS.search(block.text) and _CITATION.search(block.text):
            yield Sighting(block.element, block.text)
    for heading in survey.text.equal_to(_HEADINGS):
        for block in survey.blocks[heading.number + 1 : heading.number + 6]:
            if _YEAR.search(block.text) and _SCHOLARLY.occur_in(fold(block.text[:600])):
                yield Sighting(block.element, block.text)
    for block in survey.text.holding(_ET_AL):
        if _YEAR.search(block.text):
            yield Sighting(block.element, block.text)


DETECTOR = Detector("references", "accountability", "Cites research.", find)
