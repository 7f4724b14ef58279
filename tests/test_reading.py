import codecs
from email.message import EmailMessage

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import BINARY, SOUND
from wellread.errors import InputError
from wellread.page.page import read_page
from wellread.page.phrases import Phrases, fold
from wellread.page.saved import read_saved
from wellread.page.snapshot import MAX_CHARACTERS
from wellread.page.windows import WINDOW_BYTES, spread, windows

SPANISH = "La vacuna del sarampión evita que los niños enfermen, y es “segura” según años de estudios. " * 8
PAGE = f"<html><head><title>Niños</title></head>\n<body><article>\n<p>{SPANISH}</p></article></body></html>"


def article(data, suffix=".html"):
    return " ".join(read_page(read_saved(data, suffix)).text.split())


def archive(html):
    message = EmailMessage()
    message.set_content(html, subtype="html", cte="quoted-printable", headers=["Content-Location: https://a.test/b"])
    message.add_related(BINARY, "image", "png")
    return message.as_bytes()


@pytest.mark.parametrize(
    "data",
    [
        PAGE.encode(),
        PAGE.encode("utf-8-sig"),
        PAGE.encode("utf-16"),
        codecs.BOM_UTF16_BE + PAGE.encode("utf-16-be"),
        PAGE.encode("cp1252"),
        PAGE.replace("<head>", "<head><meta charset=iso-8859-1>").encode(),
        PAGE.replace("<head>", "<head><meta charset=iso-8859-1>").encode("cp1252"),
        PAGE.replace("<head>", "<head><meta charset=utf-8>").encode("cp1252"),
        PAGE.replace("\n", "\r\n").replace("article>", "ARTICLE>").replace("html>", "HTML>").encode(),
        PAGE.replace("</body></html>", "").encode(),
        archive(PAGE),
    ],
    ids=range(11),
)
def test_a_page_reads_the_same_however_it_was_saved(data):
    assert article(data) == SPANISH.strip()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert article(SPANISH.encode(encoding), ".txt") == SPANISH.strip()


def test_an_archive_keeps_its_address():
    assert read_saved(archive(PAGE), ".mhtml").url == "https://a.test/b"


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b" \r\n", "empty"),
        (b"<!-- nothing -->", "empty"),
        (BINARY, "binary"),
        (b"%PDF-1.7\n1 0 obj", "binary"),
        (SOUND.encode()[:1500], "truncated"),
        (SOUND[: SOUND.index("<h2>")].encode(), "truncated"),
        (archive(SOUND)[:1500], "truncated"),
        (b"a" * (MAX_CHARACTERS + 1), "too_large"),
        (b"<br>" * 500_001, "too_large"),
        (b"<div>" * 5000 + b"words", "too_large"),
    ],
    ids=range(11),
)
def test_bad_input_names_its_cause(data, code):
    with pytest.raises(InputError) as raised:
        article(data)
    assert raised.value.code == code
    assert code.replace("_", " ") in str(raised.value)


@pytest.mark.parametrize(
    "hidden",
    [
        "<p hidden>{}</p>",
        '<div style="DISPLAY: none"><p>{}</p></div>',
        '<p style="position:absolute;left:-9999px">{}</p>',
        '<p style="font-size:0">{}</p>',
        '<p style="opacity:0">{}</p>',
        "<style>p {{ margin: 0 }} .x {{ display: none }}</style><p class=x>{}</p>",
        "<noscript><p>{}</p></noscript>",
        "<textarea>{}</textarea>",
    ],
)
def test_hidden_text_is_not_read(hidden):
    markup = PAGE.replace("</article>", hidden.format("Unseen words, and more of them. " * 9) + "</article>")
    assert article(markup.encode()) == SPANISH.strip()


@pytest.mark.parametrize(
    "css", ["@media print { a { top: 0 } .x { display: none } }", ".x { display: none } .open .x { display: block }"]
)
def test_text_that_a_stylesheet_may_show_is_read(css):
    markup = PAGE.replace("<p>", f"<style>{css}</style><p class=x>")
    assert article(markup.encode()) == SPANISH.strip()


def test_an_article_inside_page_builder_widgets_is_read():
    comments = "<div>" + "<p><b>Reader</b> It arrived in two days and I have ordered a bigger kit.</p>" * 5 + "</div>"
    markup = f'<body><div class="elementor-widget-container"><p>{SPANISH}</p><p>{SPANISH}</p></div>{comments}</body>'
    assert SPANISH.strip() in article(markup.encode())


def test_a_saved_page_cannot_supply_measurements():
    page = read_page(read_saved(PAGE.replace("<p>", '<p data-wr-box="0,0,0,0">').encode()))
    assert page.tree.find(".//p").attrib == {}


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text(st.characters(codec="utf-8"), max_size=30), max_size=20), st.integers(1, 40))
def test_windows_cover_the_text(words, repeats):
    text = " ".join(words) * repeats
    pieces = windows(text)
    assert "".join("".join(pieces).split()) == "".join(text.split())
    assert all(0 < len(piece.encode()) <= WINDOW_BYTES for piece in pieces)


def test_a_sample_comes_from_across_the_article():
    assert spread(list(range(100)), 4) == [12, 37, 62, 87]


def test_phrases_match_whole_words_unless_starred():
    phrases = Phrases(["flu", "vacun*", "*krebs"])
    found = [phrases.occur_in(fold(text)) for text in ("FLU!", "Vacunación", "Brustkrebs", "fluent", "Krebse")]
    assert found == [True, True, True, False, False]
