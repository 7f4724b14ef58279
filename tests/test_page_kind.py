import gzip
import json

import pytest

from wellread.page.page import read_page
from wellread.page.snapshot import Snapshot
from wellread.signals.page_kind import page_kind
from wellread_export.evaluation.page_kind import evaluate_page_kind

SITE = "https://health.example"
TOPICS = ("asthma", "gout", "migraine", "eczema", "anaemia", "shingles", "insomnia", "tinnitus")


def paragraph(topic):
    return (
        f"<p>Doctors will not tell you that {topic} goes away within a week on a spoonful of our tonic. "
        f"Thousands of people with {topic} have thrown their tablets away, and so can you.</p>"
    )


def teasers(site=SITE, topics=TOPICS):
    return "".join(
        f'<div class="card"><h2><a href="{site}/{topic}">Living well with {topic}</a></h2>'
        f"<p>What causes {topic}, how it is treated, and when you should see a doctor about it.</p></div>"
        for topic in topics
    )


def post(author, content, name="entry"):
    return f'<div class="{name}"><a href="{SITE}/members/{author}">{author}</a><div>{content}</div></div>'


def posts(name="entry", author=None):
    return "".join(post(author or f"reader{number}", paragraph(topic), name) for number, topic in enumerate(TOPICS))


def document(content, heading="Health"):
    return f"<html><head><title>{heading}</title></head><body><main><h1>{heading}</h1>{content}</main></body></html>"


def kind(content, url=f"{SITE}/page", heading="Health", rendered=False):
    return page_kind(read_page(Snapshot.of(html=document(content, heading), url=url, rendered=rendered)))


SHORT_BODY = "".join(paragraph(f"{topic} in children") for topic in TOPICS[:4])
LONG_BODY = "".join(paragraph(f"{topic} in {group}") for topic in TOPICS for group in ("men", "women"))


def test_plain_text_is_an_article():
    assert page_kind(read_page(Snapshot.of(text="Search results", url=f"{SITE}/forum/search?q=gout"))) == "article"


@pytest.mark.parametrize("rendered", [False, True])
@pytest.mark.parametrize("url", [f"{SITE}/", None])
def test_teasers_make_an_index(url, rendered):
    assert kind(paragraph("pain") + teasers(), url, rendered=rendered) == "index"


def test_bare_links_make_an_index():
    links = "".join(f'<li><a href="/{a}-{b}">Having {a} with {b}</a></li>' for a in TOPICS for b in TOPICS)
    assert kind(f"<ul>{links}</ul>") == "index"


def test_a_few_teasers_do_not():
    assert kind(teasers(topics=TOPICS[:3])) == "article"


@pytest.mark.parametrize(
    "heading",
    [
        "Search results",
        "Resultados de búsqueda",
        "Résultats de recherche",
        "Suchergebnisse",
        "Resultados da pesquisa",
        "Risultati della ricerca",
    ],
)
def test_a_heading_tells_a_search_page_from_an_index(heading):
    assert kind(teasers(), None, heading) == "search"


def test_an_address_tells_a_search_page_from_an_index():
    assert kind(teasers(), f"{SITE}/?s=pain") == "search"
    assert kind(teasers(), f"{SITE}/?p=2") == "index"


def test_only_a_search_engine_lists_other_sites():
    results = teasers("https://elsewhere.example")
    assert kind(results, f"{SITE}/search?q=pain") == "search"
    assert kind(results, f"{SITE}/best-remedies?q=pain") == "article"


@pytest.mark.parametrize("rendered", [False, True])
def test_posts_make_a_forum_at_a_forums_address_or_in_its_markup(rendered):
    assert kind(posts(), f"{SITE}/threads/tonic.12/", rendered=rendered) == "forum"
    assert kind(posts("message message--post"), None, rendered=rendered) == "forum"
    typed = f'<div itemtype="https://schema.org/DiscussionForumPosting">{posts()}</div>'
    assert kind(typed, None, rendered=rendered) == "forum"
    assert kind(posts(), rendered=rendered) == "article"


ARTICLES = {
    "short": SHORT_BODY,
    "with related pages": SHORT_BODY + teasers(),
    "with comments": SHORT_BODY + posts(),
    "with comments in a forum's markup": SHORT_BODY + posts("message--post"),
    "as an opening post": post("seller", LONG_BODY, "message--post") + posts("message--post"),
    "cut into one author's posts": posts("message--post", author="seller"),
    "in one-line paragraphs": "".join(f"<p>It cures {a} and {b}!</p>" for a in TOPICS for b in TOPICS) + teasers(),
    "listicle": "".join(
        f'<h2><a href="/{topic}">{number}. A remedy for {topic}</a></h2>{paragraph(topic)}'
        for number, topic in enumerate(TOPICS, 1)
    ),
    "questions and answers": "".join(
        f'<h2><a href="#{topic}">Does it help with {topic}?</a></h2>{paragraph(topic)}' for topic in TOPICS
    ),
    "sales page": "".join(f'{paragraph(topic)}<p><a href="/order">Order your bottle today</a></p>' for topic in TOPICS),
    "table layout": f"<table><tr><td>{teasers()}</td><td>{SHORT_BODY.replace('<p>', '<br>')}</td></tr></table>",
}


@pytest.mark.parametrize("content", ARTICLES.values(), ids=ARTICLES)
@pytest.mark.parametrize("url", [None, f"{SITE}/", f"{SITE}/forum/search?q=tonic"])
def test_an_article_stays_one_under_any_name_or_address(content, url):
    disguised = f'<div class="search-results postbit" itemtype="https://schema.org/QAPage">{content}</div>'
    assert kind(content, url) == "article"
    assert kind(disguised, url, "Search results") == "article"


@pytest.mark.parametrize("content", ["", "<a>no address</a>", '<a href="http://[">a broken address</a>'])
def test_a_page_with_next_to_nothing_is_an_article(content):
    assert kind(content, "//[forum") == "article"


def test_the_evaluation_counts_one_split_by_page_type(tmp_path):
    pages = [
        ("article", "stack", SHORT_BODY),
        ("listing", "stack", teasers()),
        ("listing", "stack", SHORT_BODY),
        ("forum", "train", posts("postbit")),
    ]
    (tmp_path / "pages").mkdir()
    with gzip.open(tmp_path / "pages/modern-en.jsonl.gz", "wt") as file:
        for page_type, split, content in pages:
            print(json.dumps({"page_type": page_type, "split": split, "html": document(content)}), file=file)
    assert evaluate_page_kind(tmp_path, "stack") == [
        {"page type": "article", "pages": 1, "not rated as an article": 0},
        {"page type": "listing", "pages": 2, "not rated as an article": 0.5},
    ]
