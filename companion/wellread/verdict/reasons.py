"""Says, in plain words, what moved a score or held back a verdict."""

from dataclasses import replace

from wellread.signals.design.detector import Detection, Group
from wellread.signals.publisher import Standing
from wellread.signals.text import Reading
from wellread.verdict.decide import Thresholds
from wellread.verdict.report import Effect, Reason

QUOTE_CHARACTERS = 220
EFFECTS: dict[Group, Effect] = {"selling": "lowers", "accountability": "raises", "shown": "none"}

TOO_SHORT = Reason("too_short", "limits", "There is too little text on this page to judge.")
NOT_HEALTH = Reason("not_health", "limits", "This page does not seem to be about health.")
UNRATED_LANGUAGE = Reason("unrated_language", "limits", "Wellread cannot yet judge pages in this language.")
NOT_AN_ARTICLE = {
    "index": Reason("index_page", "limits", "This is a list of other pages. Open one to have it checked."),
    "search": Reason("search_page", "limits", "These are search results. Open one to have it checked."),
    "forum": Reason("forum_page", "limits", "This is a discussion between many people, so no one verdict fits it."),
}
PUBLISHERS: dict[Standing, Reason] = {
    "authority": Reason("health_authority", "raises", "Comes from a recognised health authority."),
    "flagged": Reason("flagged_publisher", "lowers", "Comes from a site that the CRED-1 list marks as unreliable."),
    "unchecked": Reason("no_publisher_list", "none", "The publisher check is off. `wellread update` turns it on."),
}


def text_reason(reading: Reading, text_score: float, thresholds: Thresholds) -> Reason:
    if text_score >= thresholds.reliable_from:
        return Reason("text_sound", "raises", "The text as a whole reads like sound health information.")
    if text_score <= thresholds.unreliable_to:
        message = "The text reads like misleading or overstated health claims."
        return Reason("text_misleading", "lowers", message, _most_doubtful(reading))
    return Reason("text_mixed", "none", "The text is neither clearly sound nor clearly misleading.")


def doubtful_passage(reading: Reading) -> Reason:
    message = "Most of this page reads as sound, but at least one passage may be misleading."
    return Reason("doubtful_passage", "limits", message, _most_doubtful(reading))


def _most_doubtful(reading: Reading) -> str | None:
    """The start of the window that M-BERT doubts most, if it does doubt one."""
    if reading.doubts.max() < 0.5:
        return None
    window = reading.windows[int(reading.doubts.argmax())]
    return window if len(window) <= QUOTE_CHARACTERS else window[:QUOTE_CHARACTERS].rsplit(" ", 1)[0] + " …"


def ordered(detections: list[Detection], standing: Standing, publisher: str | None, score: float) -> list[Reason]:
    """The publisher's and the design's reasons. Those that agree with the score come first."""
    reasons = [replace(PUBLISHERS[standing], evidence=publisher)] if standing in PUBLISHERS else []
    reasons += [Reason(found.key, EFFECTS[found.group], found.message, found.evidence or None) for found in detections]
    order = ["raises", "lowers", "none"] if score >= 50 else ["lowers", "raises", "none"]
    return sorted(reasons, key=lambda reason: order.index(reason.effect))
