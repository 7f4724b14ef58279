"""What the extension's measurements change."""

import pytest

PAGE = "0,0,1000,2000"
OFFER = "Subscribe to our newsletter for a discount"
PROSE = "Most adults need between seven and nine hours of sleep a night. " * 4


def advert(box):
    return f'<div class="ad" data-wr-box="{box}"><span>Advertisement</span></div>'


def test_adverts_give_their_share_of_the_page(features):
    found = features(advert("0,0,500,200") + advert("0,900,1000,200") + advert("0,0,300,0"), page_box=PAGE)
    assert found["advertising"].count == 2
    assert found["advertising"].visible_area == pytest.approx(0.15)


def test_a_collapsed_advert_is_none(features):
    assert features(advert("0,0,300,0"), page_box=PAGE) == {}


def test_a_saved_page_cannot_forge_measurements(features):
    assert features(advert("0,0,300,0"))["advertising"].visible_area is None


@pytest.mark.parametrize(
    ("attributes", "text", "is_popup"),
    [
        ('data-wr-overlay="0.6"', OFFER, True),
        ('class="popup" data-wr-overlay="0.02"', OFFER, False),
        ('class="popup"', OFFER, False),
        ('data-wr-overlay="0.6"', "Accept cookies, or subscribe to read without them", False),
    ],
)
def test_a_popup_covers_the_page_and_promotes_something(features, attributes, text, is_popup):
    assert ("popup" in features(f"<div {attributes}>{text}</div>", page_box=PAGE)) == is_popup


@pytest.mark.parametrize(
    ("measured", "is_poor"),
    [
        (["9,12", "9,12", "16,12"], True),
        (["16,1.8", "16,1.8", "16,12"], True),
        (["9", "9,", "16"], True),
        (["16", "16,", "16"], False),
        (["16,12", "16,12", "9,1.8"], False),
    ],
)
def test_legibility_is_poor_when_much_text_is_small_or_faint(features, measured, is_poor):
    body = "".join(f'<p data-wr-text="{value}">{PROSE}</p>' for value in measured)
    assert ("poor_legibility" in features(body, page_box=PAGE)) == is_poor


@pytest.mark.parametrize("value", ["", "x", "nan", "1,2,3", "0,0,inf,9", "0,0,nan,nan", "0,0,-5,-5", "1,2,3,4,5,6"])
def test_malformed_measurements_are_ignored(features, value):
    body = advert(value) + f'<p data-wr-text="{value}" data-wr-overlay="{value}">{OFFER} {PROSE * 2}</p>'
    found = features(body, page_box=PAGE)
    assert list(found) == ["advertising"]
    assert found["advertising"].visible_area is None


def test_a_page_without_area_gives_no_share(features):
    assert features(advert("0,0,300,250"), page_box="0,0,0,0")["advertising"].visible_area is None
