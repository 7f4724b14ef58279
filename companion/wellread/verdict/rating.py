"""Puts a page's signals together into a `Report`."""

from dataclasses import dataclass

from wellread.models.trained import Trained
from wellread.signals.design.detector import Detection
from wellread.signals.publisher import Standing
from wellread.signals.text import Reading
from wellread.verdict import reasons
from wellread.verdict.decide import ANY_LANGUAGE, DOUBTFUL_FROM, LEAST_SUBSTANCE, PASSES_DIFFER, Thresholds, decide
from wellread.verdict.report import Report
from wellread.verdict.stack import DesignCounts, Stack, shifted

# From even odds this gives 64 or 36, inside the narrowest band of `uncertain`: a publisher never decides alone.
PUBLISHER_ODDS: dict[Standing, float] = {"authority": 1.8, "flagged": 1 / 1.8}


@dataclass(frozen=True)
class Context:
    """All that is known of a page besides its text score. `detections` is None for plain text."""

    language: str
    kind: str = "article"
    detections: list[Detection] | None = None
    standing: Standing = "unknown"
    publisher: str | None = None


class Rater:
    def __init__(self, trained: Trained) -> None:
        self.stack = Stack(trained)
        self._thresholds = {key: Thresholds(**values) for key, values in trained.manifest["thresholds"].items()}
        self._manifest = trained.manifest

    def rate(self, reading: Reading, context: Context, device: str, first: Report | None = None) -> Report:
        """After a `first` verdict, this one can warn or abstain, but never promote the page to `reliable`."""
        found = context.detections
        thresholds = self._thresholds.get(context.language, self._thresholds[ANY_LANGUAGE])
        text_score = self.stack.score(reading.logit)
        with_design = self.stack.score(reading.logit, None if found is None else DesignCounts.of(found))
        odds = PUBLISHER_ODDS.get(context.standing, 1.0)
        score = shifted(with_design, odds)
        verdict, limits = decide(score, shifted(text_score, odds), thresholds)
        if verdict == "reliable" and reading.doubts.max() >= DOUBTFUL_FROM:
            verdict, limits = "uncertain", [reasons.doubtful_passage(reading)]
        elif verdict == "reliable" and first and first.verdict != "reliable":
            verdict, limits = "uncertain", [PASSES_DIFFER]
        if context.language not in self._manifest["languages"]:
            verdict, limits = "uncertain", [reasons.UNRATED_LANGUAGE]
        elif context.kind != "article":
            verdict, limits = "uncertain", [reasons.NOT_AN_ARTICLE[context.kind]]
        elif reading.substance < LEAST_SUBSTANCE:
            verdict, limits = "uncertain", [reasons.FEW_CLAIMS]
        return Report(
            verdict,
            score,
            final=reading.complete,
            scores={"text": text_score},
            reasons=[
                *limits,
                reasons.text_reason(reading, text_score, thresholds),
                *reasons.ordered(found or [], context.standing, context.publisher, score),
            ],
            design=None if found is None else {detection.key: _measures(detection) for detection in found},
            language=context.language,
            model=self._manifest["name"],
            device=device,
        )


def _measures(detection: Detection) -> dict[str, object]:
    return {"count": detection.count, "evidence": detection.evidence, "visible_area": detection.visible_area}
