"""What reaches the companion, against docs/protocol.md."""

import json

import lxml.html
import pytest

from browser.pages import adding, sample
from browser.waiting import eventually

pytestmark = pytest.mark.browser

PRIVATE = """
<p hidden>SECRET attribute</p>
<p style="display: none">SECRET display</p>
<p style="visibility: hidden">SECRET visibility <span style="visibility: visible">SHOWN again</span></p>
<p style="opacity: 0">SECRET opacity</p>
<p style="position: absolute; left: -9999px">SECRET left</p>
<p style="position: absolute; top: -9999px">SECRET above</p>
<p style="text-indent: -9999px">SECRET indent</p>
<p style="height: 0; overflow: hidden">SECRET collapsed</p>
<p style="position: absolute; clip: rect(0 0 0 0)">SECRET clipped</p>
<div style="overflow: hidden"><p style="position: absolute">SHOWN outside its wrapper</p></div>
<p style="font-size: 0">SECRET tiny</p>
<p style="color: #fff; background: #fff">SECRET white</p>
<p style="color: transparent">SECRET transparent</p>
<p style="position: relative; color: #fff">SHOWN perhaps over a photograph</p>
<details><summary>SHOWN summary</summary>SECRET details</details>
<!-- SECRET comment --><script>/* SECRET script */</script><style>/* SECRET style */</style>
<noscript>SECRET noscript</noscript><template>SECRET template</template>
<meta name="csrf-token" content="SECRET token">
<a href="javascript:'SECRET code'" data-user="SECRET data" onclick="'SECRET handler'">SHOWN link</a>
<img src="data:image/gif;SECRET" alt="SHOWN picture">
<form>
  <input name="email" value="SECRET value"><input type="hidden" name="token" value="SECRET hidden">
  <textarea>SECRET area</textarea><select><option>SECRET choice</option></select><output>SECRET result</output>
</form>
<div contenteditable><p>SECRET draft</p></div><div role="textbox">SECRET editor</div>
<div><template shadowrootmode="open">SHOWN shadow <slot name="a"></slot></template>
  <b slot="a">SHOWN slotted</b><b>SECRET unslotted</b></div>
"""

MEASURED = """
<meta name="author" content="Dr Jane Doe"><script src="/tracker.js"></script>
<p id="grey" data-wr-overlay="1" data-wr-text="99,21" style="color: #777; background: #fff; font-size: 12px">
  This sentence is long enough for its size and its contrast to be measured.</p>
<p id="modern" style="color: oklch(0 0 0); background: oklch(1 0 0); font-size: 20px">
  This sentence is long enough too, and it says &lt;b&gt; in a newer colour space.</p>
<p id="pictured" style="background: linear-gradient(red, blue); font-size: 20px">
  This sentence is long enough as well, but an image lies behind it.</p>
<ins id="advert" data-ad-slot="7" style="position: absolute; left: 10px; top: 2000px; width: 300px; height: 250px">
</ins>
<div id="banner" style="position: fixed; inset: 50% 0 0"><a id="shop" href="/shop">Shop</a></div>
"""


def snapshot_of(reader, companion, html):
    reader.open_page(html)
    return eventually(lambda: companion.requests("check"))[0]["html"]


def test_hidden_text_and_form_values_stay_out(reader, companion):
    # They go inside the article, which is where the gate's sample comes from.
    assert "</h1>" in sample("sound")
    snapshot = snapshot_of(reader, companion, sample("sound").replace("</h1>", f"</h1>{PRIVATE}"))
    assert "SECRET" not in snapshot
    assert snapshot.count("SHOWN") == PRIVATE.count("SHOWN")
    gate = json.dumps(companion.requests("gate"))
    assert "SHOWN" in gate
    assert "SECRET" not in gate


def test_the_snapshot_carries_the_browsers_measurements(reader, companion):
    tree = lxml.html.document_fromstring(snapshot_of(reader, companion, adding(sample("sound"), MEASURED)))
    element = tree.get_element_by_id
    origin, width, height = reader.run("() => [location.origin, innerWidth, innerHeight]")

    assert tree.get("data-wr-viewport") == f"{width},{height}"
    assert element("grey").get("data-wr-text") == "12,4.48"  # WCAG's ratio for #777 on white.
    assert element("grey").get("data-wr-overlay") is None
    assert element("modern").get("data-wr-text") == "20,21"
    assert "<b>" in element("modern").text
    assert element("pictured").get("data-wr-text") == "20"
    assert dict(element("advert").attrib) == {"id": "advert", "data-ad-slot": "7", "data-wr-box": "10,2000,300,250"}
    assert float(element("banner").get("data-wr-overlay")) == pytest.approx(0.5, abs=0.02)
    assert element("shop").get("href") == f"{origin}/shop"
    assert f"{origin}/tracker.js" in tree.xpath("//script/@src")
    assert "Dr Jane Doe" in tree.xpath("//meta[@name='author']/@content")


def test_a_page_of_100_000_nodes_arrives_whole_after_a_short_sample(reader, companion):
    rows = "".join(f"<p class='row'>Blood pressure of patient {number}.</p>" for number in range(50_000))
    snapshot = snapshot_of(reader, companion, sample("sound").replace("</h1>", f"</h1>{rows}"))
    assert snapshot.count('class="row"') == 50_000
    assert snapshot.endswith("</html>")

    _, text = companion.requests("gate")[0]["sample"].split("\n", 1)
    assert 3000 < len(text) <= 4000
    assert "patient 4" in text[-600:]
