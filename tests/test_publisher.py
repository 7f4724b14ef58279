import functools
import http.server
import threading

import pytest

from helpers import QUACK, SOUND, codes, wellread
from wellread.interfaces import update
from wellread.models.home import Home
from wellread.page.snapshot import Snapshot
from wellread.pipeline import Checker, Options
from wellread.signals.publisher import Publishers
from wellread.verdict.decide import Thresholds, decide
from wellread.verdict.rating import PUBLISHER_ODDS
from wellread_export.training.stack import LEAST_CONFIDENCE

LIST = """domain,category
quack.test,conspiracy
paper.test/blogs,unreliable
jokes.test,satire
cdc.gov,fake
blogspot.com,unreliable
one.blogspot.com,fake
rumble.com,unreliable
"""


@pytest.fixture
def lists(tmp_path):
    (tmp_path / "cred1.csv").write_text(LIST, encoding="utf-8-sig")
    return tmp_path


@pytest.mark.parametrize(
    ("url", "standing"),
    [
        ("https://www.Quack.test/cure", "flagged"),
        ("https://notquack.test/", "unknown"),
        ("https://paper.test/blogs/post", "flagged"),
        ("https://paper.test/blogsearch", "unknown"),
        ("https://jokes.test/", "unknown"),
        ("https://one.blogspot.com/", "flagged"),
        ("https://two.blogspot.com/", "unknown"),
        ("https://rumble.com/anyone", "unknown"),
        ("https://www.cdc.gov/flu", "authority"),
        ("https://www.nhs.uk/conditions", "authority"),
        ("https://pubmed.ncbi.nlm.nih.gov/1", "unknown"),
        ("https://cdc.gov.site.test/", "unknown"),
        ("https://site.test\\@cdc.gov/", "unknown"),
        ("file://cdc.gov/page.html", "unknown"),
        ("https://[", "unknown"),
    ],
)
def test_standing(lists, url, standing):
    assert Publishers(lists).standing(url)[0] == standing


def test_a_publisher_is_a_reason_that_never_decides_alone(home, lists):
    checker = Checker("cpu")
    checker.publishers = Publishers(lists)
    for html, url, verdict, code in [
        (QUACK, "https://www.cdc.gov/", "unreliable", "health_authority"),
        (SOUND, "https://quack.test/", "reliable", "flagged_publisher"),
    ]:
        known, blind = (checker.check(Snapshot.of(html, url=url), Options(content_only=only)) for only in (False, True))
        assert (known.verdict, code in codes(known), code in codes(blind)) == (verdict, True, False)
        assert (known.score > blind.score) == (code == "health_authority")
    narrowest = Thresholds(LEAST_CONFIDENCE, 100 - LEAST_CONFIDENCE)
    for score in (100 * odds / (1 + odds) for odds in PUBLISHER_ODDS.values()):
        assert decide(score, score, narrowest)[0] == "uncertain"


def test_without_the_list_the_report_says_so(checker):
    assert "no_publisher_list" in codes(checker.check(Snapshot.of(SOUND, url="https://quack.test/"), Options()))


def test_update_downloads_the_list_and_a_bad_one_replaces_nothing(lists, monkeypatch):
    home = Home(lists / "home")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=lists)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        monkeypatch.setattr(update, "CRED1_URL", f"http://127.0.0.1:{server.server_port}/cred1.csv")
        update.run(home, None)
    (lists / "cred1.csv").write_text("<html>Please sign in</html>")
    result = wellread("update", "--from", lists, WELLREAD_HOME=home.folder)
    assert (result.returncode, "not CRED-1" in result.stderr) == (2, True)
    assert Publishers(home.lists).standing("https://quack.test/") == ("flagged", "quack.test")


@pytest.mark.corpora
def test_the_real_list_installs(corpora, tmp_path):
    assert wellread("update", "--from", corpora / "lists", WELLREAD_HOME=tmp_path).returncode == 0
    assert len(Publishers(Home(tmp_path).lists).flagged) > 2000
