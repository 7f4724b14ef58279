"""The result of checking a page (docs/reports.md)."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

Verdict = Literal["reliable", "uncertain", "unreliable", "not_health", "too_short", "error"]
Effect = Literal["raises", "lowers", "limits", "none"]


@dataclass(frozen=True)
class Reason:
    """`evidence` comes from the page. Show it as text, never as markup."""

    code: str
    effect: Effect
    message: str
    evidence: str | None = None


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    score: float | None = None
    final: bool = True
    scores: dict[str, float | None] = field(default_factory=lambda: {"text": None})
    reasons: list[Reason] = field(default_factory=list)
    findings: list[dict[str, str]] = field(default_factory=list)
    design: dict[str, dict[str, Any]] | None = None
    language: str | None = None
    model: str | None = None
    device: str | None = None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)
