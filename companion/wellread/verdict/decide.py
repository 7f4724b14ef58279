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
    reliable_from: float
    unreliable_to: float


def decide(score: float, text_score: float, thresholds: Thresholds) -> tuple[Verdict, list[Reason]]:
    if score >= thresholds.reliable_from:
        return ("reliable", []) if text_score >= thresholds.reliable_from else ("uncertain", [ONLY_LOOKS])
    if score <= thresholds.unreliable_to and text_score < 50:
        return "unreliable", []
    return "uncertain", [MIXED]


def may_follow(first: Verdict, final: Verdict) -> bool:
    """The second pass can warn or abstain, but never promote a page to `reliable`."""
    return final != "reliable" or first == "reliable"
