"""Says, in plain words, what moved a score."""

from wellread.signals.design.detector import Detection, Group
from wellread.signals.text import Reading
from wellread.verdict.decide import Thresholds
from wellread.verdict.report import Effect, Reason

QUOTE_CHARACTERS = 220
EFFECTS: dict[Group, Effect] = {"selling": "lowers", "accountability": "raises", "shown": "none"}


def text_reason(reading: Reading, text_score: float, thresholds: Thresholds) -> Reason:
    if text_score >= thresholds.reliable_from:
        return Reason("text_sound", "raises", "The text reads like sound health information.")
    quote = most_doubtful(reading)
    if text_score <= thresholds.unreliable_to:
        return Reason("text_misleading", "lowers", "The text reads like misleading or overstated health claims.", quote)
    return Reason("text_mixed", "none", "The text is neither clearly sound nor clearly misleading.")


def most_doubtful(reading: Reading) -> str | None:
    """The start of the window that M-BERT doubts most, if it does doubt one."""
    if reading.doubts.max() < 0.5:
        return None
    window = reading.windows[int(reading.doubts.argmax())]
    return window if len(window) <= QUOTE_CHARACTERS else window[:QUOTE_CHARACTERS].rsplit(" ", 1)[0] + " …"


def design_reasons(detections: list[Detection], score: float) -> list[Reason]:
    """Those that agree with the score come first."""
    order = ["raises", "lowers", "none"] if score >= 50 else ["lowers", "raises", "none"]
    reasons = [Reason(found.key, EFFECTS[found.group], found.message, found.evidence or None) for found in detections]
    return sorted(reasons, key=lambda reason: order.index(reason.effect))
