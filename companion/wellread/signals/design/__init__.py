"""What a page's design shows: who answers for it, what it sells, and how it looks. See docs/design-features.md."""

from wellread.page.page import Page
from wellread.signals.design.detector import Detection, Detector
from wellread.signals.design.features import (
    about,
    advertising,
    affiliate_links,
    author,
    contact_details,
    countdown,
    date,
    editorial_policy,
    institutional_logo,
    medical_reviewer,
    order_form,
    poor_legibility,
    popup,
    postal_address,
    privacy_policy,
    references,
    shop,
    social_links,
    testimonials,
    video,
)
from wellread.signals.design.survey import Survey

__all__ = ["DETECTORS", "Detection", "Detector", "detect"]

DETECTORS: tuple[Detector, ...] = (
    institutional_logo.DETECTOR,
    postal_address.DETECTOR,
    contact_details.DETECTOR,
    author.DETECTOR,
    medical_reviewer.DETECTOR,
    date.DETECTOR,
    references.DETECTOR,
    about.DETECTOR,
    privacy_policy.DETECTOR,
    editorial_policy.DETECTOR,
    shop.DETECTOR,
    affiliate_links.DETECTOR,
    order_form.DETECTOR,
    countdown.DETECTOR,
    popup.DETECTOR,
    testimonials.DETECTOR,
    advertising.DETECTOR,
    social_links.DETECTOR,
    video.DETECTOR,
    poor_legibility.DETECTOR,
)


def detect(page: Page) -> list[Detection]:
    """The features that the page has, in the order of `DETECTORS`. Plain text has none."""
    if page.tree is None:
        return []
    survey = Survey(page.tree, page.url, page.rendered)
    return [detection for detector in DETECTORS if (detection := detector.detect(survey))]
