"""The shape that every design detector has."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lxml.html import HtmlElement

from wellread.signals.design.survey import Survey

# The direction in which a feature may move a verdict. "shown" features are evidence only.
Group = Literal["accountability", "selling", "shown"]

MAX_EVIDENCE = 160


@dataclass(frozen=True)
class Detection:
    """`evidence` is a short quotation, address or description from the page. Treat it as text, never as markup."""

    key: str
    group: Group
    message: str
    count: int
    evidence: str
    visible_area: float | None = None


class Sighting(NamedTuple):
    """One place where a feature shows. `area` is its share of the page, for a detector that measures it."""

    element: HtmlElement
    evidence: str
    area: float | None = None


@dataclass(frozen=True)
class Detector:
    """`find` gives its most telling sighting first: that one is quoted."""

    key: str
    group: Group
    message: str
    find: Callable[[Survey], Iterable[Sighting]]

    def detect(self, survey: Survey) -> Detection | None:
        sightings: dict[HtmlElement, Sighting] = {}
        for sighting in self.find(survey):
            sightings.setdefault(sighting.element, sighting)
        if not sightings:
            return None
        evidence = " ".join(next(iter(sightings.values())).evidence.split())
        if len(evidence) > MAX_EVIDENCE:
            evidence = evidence[: MAX_EVIDENCE - 1] + "…"
        areas = [sighting.area for sighting in sightings.values() if sighting.area is not None]
        area = min(sum(areas), 1.0) if areas else None
        return Detection(self.key, self.group, self.message, len(sightings), evidence, area)
