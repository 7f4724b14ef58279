"""The detectors as a whole."""

import pkgutil
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wellread.page.page import Page
from wellread.page.phrases import Phrases
from wellread.signals import design
from wellread.signals.design import DETECTORS, detect
from wellread.signals.design.detector import MAX_EVIDENCE
from wellread.signals.design.index import Index

MANUAL = Path(__file__).parents[2] / "docs" / "design-features.md"


def test_every_detector_file_is_registered():
    files = [module.name for module in pkgutil.iter_modules(design.features.__path__)]
    assert sorted(detector.key for detector in DETECTORS) == sorted(files)


def test_every_detector_is_documented_with_its_group():
    manual = MANUAL.read_text(encoding="utf-8")
    assert [found.key for found in DETECTORS if f"| `{found.key}` | {found.group} |" not in manual] == []


def test_plain_text_has_no_design():
    assert detect(Page(None, "", "By Jane Doe. Updated March 3, 2024.")) == []


def test_a_bare_article_has_no_features(features):
    assert features("<p>Most adults need between seven and nine hours of sleep a night.</p>") == {}


def test_hidden_markup_earns_nothing(features):
    assert features('<div hidden><p>By Jane Doe</p><a href="/privacy">Privacy policy</a></div>') == {}


def test_evidence_is_one_short_line(features):
    evidence = features("<p>We may earn a commission.\n" + "Sleep well. " * 100)["affiliate_links"].evidence
    assert len(evidence) == MAX_EVIDENCE
    assert "\n" not in evidence


def test_phrases_do_not_match_across_strings():
    for strings in (["about", "us", "about us"], ["about", "us 0qz0", "about us"]):
        assert Index([0, 1, 2], strings).holding(Phrases(["about us"])) == [2]


ODD = st.sampled_from(["", " ", "http://[", "//", "http://a:b:c/", "mailto:", "tel:", "#", "İ℀ß", "ad", "author logo"])
VALUES = ODD | st.text(st.characters(codec="utf-8", exclude_categories=["Cc"], exclude_characters='"<'), max_size=12)
ELEMENTS = st.builds(
    '<{0} {1}="{2}" {3}="{4}">{5}'.format,
    st.sampled_from(["a", "img", "svg", "iframe", "form", "input", "meta", "time", "title", "dialog", "p", "o:p"]),
    st.sampled_from(["href", "src", "content", "datetime", "data-wr-box", "data-wr-text", "data-wr-overlay"]),
    VALUES,
    st.sampled_from(["class", "name", "alt", "title", "aria-label"]),
    VALUES,
    VALUES,
)


@settings(deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
@given(elements=st.lists(ELEMENTS, max_size=12), url=st.none() | VALUES, page_box=st.none() | VALUES)
def test_odd_markup_does_not_hide_a_feature(features, elements, url, page_box):
    assert "video" in features("<video></video>" + "".join(elements), url=url, page_box=page_box)
