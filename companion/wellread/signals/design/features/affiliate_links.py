"""Links that pay the site a commission, or a statement that it has them."""

import re
from collections.abc import Iterator

from wellread.page.phrases import Phrases
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.index import labels
from wellread.signals.design.survey import Survey
from wellread.signals.design.urls import Hosts

_NETWORKS = Hosts("""
    amzn.to awin1.com shareasale.com linksynergy.com hop.clickbank.net anrdoezrs.net dpbolvw.net jdoqocy.com
    kqzyfj.com tkqlhce.com go.skimresources.com go.redirectingat.com redirect.viglink.com tradedoubler.com
    webgains.com avantlink.com pxf.io sjv.io prf.hn rstyle.me shopstyle.it geni.us go.hotmart.com digistore24.com
""")
_TAG = re.compile(r"(?:^|&)(?:aff|affid|aff_id|affiliate|affiliate_?id|a_aid|rfsn)=")
_NOT_SELLERS = Hosts("truste.com trustarc.com")  # Advert-preference pages, which use the same parameter names.
_AMAZON_TAG = re.compile(r"(?:^|[&;])tag=")
_LABELS = labels("""
    affiliate link, affiliate links, affiliatelink, affiliatelinks, affiliate disclaimer, affiliate disclosure
""")
_DISCLOSURE = Phrases.parse("""
    earn a commission, earn commission*, earn a small commission, receive a commission, receive a small commission,
    earn an affiliate commission, affiliate commission*, contains affiliate link*, contain affiliate link*,
    are affiliate links, use affiliate links, uses affiliate links, include affiliate links, qualifying purchases,
    affiliate relationship*, affiliate partnership*, compensation if you, commission if you,
    enlaces de afiliad*, enlaces de afiliacion, recibimos una comision, recibir una comision,
    liens affilies, liens d'affiliation, percevoir une commission, touchons une commission,
    enthalt affiliate links, sind affiliate links, provisionslink*, eine kleine provision,
    erhalten wir eine provision, links de afiliad*, receber uma comissao, link di affiliazione, ricevere una commissione
""")


def find(survey: Survey) -> Iterator[Sighting]:
    for block in survey.text.holding(_DISCLOSURE):
        yield Sighting(block.element, block.text)
    for block in survey.text.equal_to(_LABELS):
        yield Sighting(block.element, block.text)
    for link in survey.links_to(_NETWORKS):
        yield Sighting(link.element, str(link.url))
    for link in survey.links:
        if (
            link.url.query
            and link.url not in _NOT_SELLERS
            and (_AMAZON_TAG if link.url.brand == "amazon" else _TAG).search(link.url.query)
        ):
            yield Sighting(link.element, str(link.url))


DETECTOR = Detector("affiliate_links", "selling", "May earn money from its links to products.", find)
