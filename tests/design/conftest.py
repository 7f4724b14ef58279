import pytest

from wellread.page import dom
from wellread.page.page import Page
from wellread.signals.design import detect


@pytest.fixture
def features():
    """Detections by key, on a small page with the given body. With `page_box`, the page counts as rendered."""

    def on(body, head="", url="https://www.example.com/sleep", page_box=None):
        box = f' data-wr-box="{page_box}"' if page_box else ""
        markup = f"<html{box}><head>{head}</head><body><h1>Sleeping well</h1>{body}</body></html>"
        rendered = page_box is not None
        return {found.key: found for found in detect(Page(url, "", "", dom.parse(markup, rendered), rendered))}

    return on
