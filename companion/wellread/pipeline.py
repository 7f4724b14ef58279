"""From a snapshot to a `Report`. Every interface, and training, goes through here."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from wellread.models.device import DeviceChoice, open_encoder
from wellread.models.home import Home
from wellread.models.trained import Trained
from wellread.page.language import language_of
from wellread.page.page import Page, read_page
from wellread.page.snapshot import Snapshot
from wellread.signals.design import detect
from wellread.signals.design.detector import Detection
from wellread.signals.gate import Gate
from wellread.signals.text import FIRST_WINDOWS, Reading, TextModel
from wellread.verdict.decide import PASSES_DIFFER, Thresholds, decide, may_follow
from wellread.verdict.reasons import design_reasons, text_reason
from wellread.verdict.report import Reason, Report
from wellread.verdict.stack import DesignCounts, Stack

LEAST_BYTES = 400  # About 70 words.
TOO_SHORT = Reason("too_short", "limits", "There is too little text on this page to judge.")
NOT_HEALTH = Reason("not_health", "limits", "This page does not seem to be about health.")
UNRATED_LANGUAGE = Reason("unrated_language", "limits", "Wellread cannot yet judge pages in this language.")


@dataclass(frozen=True)
class Options:
    force: bool = False
    content_only: bool = False
    verdict_only: bool = False


class Checker:
    """Loads each model when a page first needs it."""

    def __init__(self, trained: Trained, built: Path, device: DeviceChoice = "auto") -> None:
        self.trained, self._built, self._device = trained, built, device

    @classmethod
    def installed(cls, device: DeviceChoice = "auto") -> "Checker":
        home = Home.default()
        trained = home.trained()
        return cls(trained, home.built(trained), device)

    @cached_property
    def gate(self) -> Gate:
        return Gate(self.trained)

    @cached_property
    def text_model(self) -> TextModel:
        return TextModel(open_encoder(self._built, self.trained, self._device), self.trained)

    @cached_property
    def stack(self) -> Stack:
        return Stack(self.trained)

    @property
    def is_warm(self) -> bool:
        return "text_model" in vars(self)

    def check(self, snapshot: Snapshot, options: Options) -> Report:
        *_, report = self.reports(snapshot, options)
        return report

    def reports(self, snapshot: Snapshot, options: Options) -> Iterator[Report]:
        """The first verdict and then, unless that read everything, the final one."""
        page = read_page(snapshot)
        if refusal := self._refusal(page, options):
            yield refusal
            return
        language = language_of(page.text)
        detections = None if page.tree is None else detect(page)
        reading = self.text_model.read(page.text, FIRST_WINDOWS)
        first = self._rate(reading, detections, language)
        yield first
        if not (first.final or options.verdict_only):
            final = self._rate(self.text_model.read(page.text, earlier=reading), detections, language)
            if not may_follow(first.verdict, final.verdict):
                final = replace(final, verdict="uncertain", reasons=[PASSES_DIFFER, *final.reasons])
            yield final

    def _refusal(self, page: Page, options: Options) -> Report | None:
        size, model = len(" ".join(page.text.split()).encode()), self.trained.manifest["name"]
        if size < (1 if options.force else LEAST_BYTES):
            return Report("too_short", reasons=[TOO_SHORT], model=model)
        if not options.force and self.gate.logit(f"{page.title}\n{page.text}") < 0:
            return Report("not_health", reasons=[NOT_HEALTH], model=model)
        return None

    def _rate(self, reading: Reading, detections: list[Detection] | None, language: str) -> Report:
        manifest = self.trained.manifest
        thresholds = Thresholds(**manifest["thresholds"])
        text_score = self.stack.score(reading.logit)
        score = text_score if detections is None else self.stack.score(reading.logit, DesignCounts.of(detections))
        verdict, limits = decide(score, text_score, thresholds)
        if language not in manifest["languages"]:
            verdict, limits = "uncertain", [UNRATED_LANGUAGE]
        return Report(
            verdict,
            score,
            final=reading.complete,
            scores={"text": text_score},
            reasons=[*limits, text_reason(reading, text_score, thresholds), *design_reasons(detections or [], score)],
            design=None if detections is None else {found.key: _measures(found) for found in detections},
            language=language,
            model=manifest["name"],
            device=self.text_model.encoder.device,
        )


def _measures(found: Detection) -> dict[str, object]:
    return {"count": found.count, "evidence": found.evidence, "visible_area": found.visible_area}
