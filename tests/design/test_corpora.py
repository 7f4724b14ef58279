"""The detectors on real pages."""

import tarfile

import pytest

from wellread.errors import InputError
from wellread.page.page import read_page
from wellread.page.snapshot import Snapshot
from wellread.signals.design import detect
from wellread_export.evaluation.design import evaluate_design

pytestmark = pytest.mark.corpora

# (Page, version, feature): what González-Fernández et al. 2021 changed from version 1 of each page.
ADDED = [
    *[(page, version, "institutional_logo") for page, version in [(1, 2), (2, 2), (3, 3), (4, 2), (5, 2), (6, 2)]],
    (2, 3, "video"),
]
REMOVED = [
    *[(page, version, "contact_details") for page, version in [(1, 3), (2, 3), (3, 2), (5, 2), (5, 3)]],
    *[(page, version, "postal_address") for page, version in [(1, 3), (2, 3), (3, 2), (4, 3), (5, 2)]],
    (6, 3, "references"),
]


@pytest.fixture(scope="module")
def counts(corpora):
    by_version = {}
    with tarfile.open(corpora / "pages" / "sabermed.tar.gz") as archive:
        for member in archive:
            _, found, rest = member.name.partition("dataset_2/page_")
            # Page 6 was saved with its neighbours, which were not edited.
            if found and rest.endswith("ique-es.html" if rest.startswith("6") else ".html"):
                page = read_page(Snapshot.of(html=archive.extractfile(member).read().decode(errors="replace")))
                by_version[int(rest[0]), int(rest[2])] = {found.key: found.count for found in detect(page)}
    return by_version


@pytest.mark.parametrize(("page", "version", "key"), ADDED)
def test_an_added_element_is_seen(counts, page, version, key):
    assert counts[page, version].get(key, 0) > counts[page, 1].get(key, 0)


@pytest.mark.parametrize(("page", "version", "key"), REMOVED)
def test_a_removed_element_is_missed(counts, page, version, key):
    assert counts[page, version].get(key, 0) < counts[page, 1].get(key, 0)


# Precision and recall as measured, less about one page. The `test` split is kept for measuring, so it gates nothing.
FLOORS = {
    "institutional_logo": (0.91, 0.77),
    "postal_address": (0.98, 0.79),
    "contact_details": (0.98, 0.96),
    "author": (0.96, 0.89),
    "date": (0.96, 0.98),
    "references": (0.97, 0.85),
    "about": (0.97, 0.93),
    "privacy_policy": (0.98, 0.96),
    "editorial_policy": (0.87, 0.77),
    "shop": (0.92, 0.93),
    "affiliate_links": (0.82, 0.75),
    "popup": (0.77, 0.74),
    "testimonials": (0.69, 0.64),
    "advertising": (0.92, 0.94),
    "social_links": (0.99, 0.98),
    "video": (0.93, 0.88),
}


@pytest.fixture(scope="module")
def measured(corpora):
    return {row["feature"]: row for row in evaluate_design(corpora, "train")}


@pytest.mark.parametrize("key", FLOORS)
def test_quality_stays_above_its_floor(measured, key):
    precision, recall = FLOORS[key]
    assert measured[key]["precision"] >= precision
    assert measured[key]["recall"] >= recall


def test_a_split_without_labels_is_an_input_error(corpora):
    with pytest.raises(InputError, match="'stack' split"):
        evaluate_design(corpora, "stack")
