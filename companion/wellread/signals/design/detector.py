"""The shape that every design detector has."""

from dataclasses import dataclass
from typing import Literal

# The direction in which a feature may move a verdict. "shown" features are evidence only.
Group = Literal["accountability", "selling", "shown"]


@dataclass(frozen=True)
class Detection:
    """`evidence` is a short quotation, address or description from the page. Treat it as text, never as markup."""

    key: str
    group: Group
    message: str
    count: int
    evidence: str
    visible_area: float | None = None
