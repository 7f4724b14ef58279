"""The rules that turn scores into a verdict. Every abstention has a reason."""

from dataclasses import dataclass

from wellread.verdict.report import Reason, Verdict

MIXED = Reason("mixed_signals", "limits", "The signs on this page are not clear enough to call it either way.")
ONLY_LOOKS = Reason(
    "only_looks", "limits", "The page looks accountable, but looks can be copied, and its text alone does not convince."
)
PASSES_DIFFER = Reason("passes_differ", "limits", "Some parts of this page read as much less reliable than others.")


@dataclass(frozen=True)
class Thresholds:
    """Two scores, and the doubt (0 to 1) at which one passage keeps a whole page from `reliable`."""

    reliable_from: float
    unreliable_to: float
    doubtful_from: float


def decide(score: float, without_design: float, thresholds: Thresholds) -> tuple[Verdict, list[Reason]]:
    """Design can be forged, so it never lifts a page to `reliable`; nor does it condemn one whose text is sound."""
    if score >= thresholds.reliable_from:
        return ("reliable", []) if without_design >= thresholds.reliable_from else ("uncertain", [ONLY_LOOKS])
    if score <= thresholds.unreliable_to and without_design < 50:
        return "unreliable", []
    return "uncertain", [MIXED]
