"""What each detector finds in markup, with the evidence that it gives and the lookalikes that it passes over."""

import pytest

FAR = "<p>Sleep matters.</p>" * 30  # Takes what follows away from the headline.
CALL_BACK = '<form><input name="name"><input type="tel"><button>Send</button></form>'

FOUND = [
    ("institutional_logo", '<img src="/img/min_salud.png">', "min_salud"),
    ("institutional_logo", '<a href="https://health.example.gov"><img src="/logo.svg"></a>', "logo.svg"),
    ("institutional_logo", '<img src="/seal.png" alt="URAC accredited">', "URAC"),
    ("institutional_logo", '<a class="site-logo" href="/" title="Example University"></a>', "Example University"),
    ("institutional_logo", '<div class="logo"><svg><title>Hôpital Exemple</title></svg></div>', "Hôpital"),
    ("institutional_logo", '<a href="https://www.uni-muster.de/"><img src="/a1.png"></a>', "a1.png"),
    ("institutional_logo", '<img src="/logo.png"><p>© 2024 Example Medical Center. All rights reserved.</p>', "logo"),
    ("institutional_logo", '<img src="/logo.png"><a href="/visit">Patients &amp; Visitors</a>', "logo"),
    ("postal_address", "<p>P.O. Box 12, Anytown</p>", "Box 12"),
    ("postal_address", "<p>12 Example Road</p><p>Anytown</p><p>AB1 2CD</p>", "12 Example Road"),
    ("contact_details", '<a href="mailto:desk@example.com">Write</a>', "desk@example.com"),
    ("contact_details", "<p>Phone: (555) 555-0100</p>", "555-0100"),
    ("author", FAR + '<span class="postAuthor">Jane Doe</span>', "Jane Doe"),
    ("author", FAR + "<p>By Example Clinic Staff</p>", "Staff"),
    ("medical_reviewer", "<p>Reviewed by</p><p>Jane Doe, MD</p>", "Jane Doe"),
    ("date", FAR + '<time datetime="2024-03-03">Sunday</time>', "Sunday"),
    ("references", '<a href="https://doi.org/10.5555/12345">A trial</a>', "10.5555/12345"),
    ("references", "<li>Doe J. Sleep. J Example. 2020;12(3):45-6.</li>", "2020;12(3)"),
    ("references", "<h2>Quellen</h2><p>Doe J. Zeitschrift für Schlaf, 2020</p>", "Zeitschrift"),
    ("about", '<a href="/p/2">About Example</a>', "About Example"),
    ("privacy_policy", '<a href="/privacy-policy.html">Legal</a>', "Legal"),
    ("shop", '<a href="https://store.example.com/">Our books</a>', "store.example.com"),
    ("shop", '<a href="https://goods.elsewhere.org/">Shop Example</a>', "Shop Example"),
    ("shop", '<a href="/product-category/drops">Drops</a>', "product-category"),
    ("shop", "<button>Buy now</button>", "Buy now"),
    ("popup", '<div role="dialog"><p>Never miss a story</p><input type="email"></div>', "Never miss"),
    ("popup", '<div class="newsletterModal"></div>', "newsletterModal"),
    ("popup", '<div id="onesignal-slidedown-container">Allow</div>', "Allow"),
    ("popup", f'<dialog>Our newsletter{"<p>Sleep tips.</p>" * 9}<input type="email">We use cookies</dialog>', "Our"),
    ("affiliate_links", '<a href="https://www.amazon.de/dp/1?tag=example-21">A pillow</a>', "amazon.de"),
    ("order_form", f"<div><p>Now 39 €</p>{CALL_BACK}</div>", "Send"),
    (
        "order_form",
        f"<p>Sconto del 50% fino a stasera.</p><h2>Richiesta</h2>{CALL_BACK}" + "<p>Testo.</p>" * 99,
        "Send",
    ),
    ("order_form", '<form action="/order.php"><input name="name"><input name="phone"></form>', "form"),
    ("order_form", '<form><input name="name"><input autocomplete="cc-number"><button>Buy</button></form>', "Buy"),
    ("countdown", '<div class="countdown">00:14:59</div>', "14:59"),
    ("testimonials", '<div class="testimonial">These drops changed my life in only two weeks.</div>', "drops"),
    ("advertising", '<ins class="adsbygoogle"></ins>', "adsbygoogle"),
    ("advertising", '<iframe src="https://ad.doubleclick.net/x"></iframe>', "doubleclick"),
    ("social_links", '<a href="https://www.facebook.com/example">Follow</a>', "facebook.com/example"),
    ("video", '<iframe data-src="https://www.youtube.com/embed/x"></iframe>', "youtube.com"),
    ("video", '<video title="A bedtime routine"></video>', "bedtime"),
    ("poor_legibility", "<p>DOCTORS DO NOT WANT YOU TO KNOW THIS ONE SIMPLE TRICK</p>" * 10, "100%"),
]
PASSED_OVER = [
    ("institutional_logo", '<img src="/logo.png" alt="Example Pillows">'),
    ("institutional_logo", '<img src="/hospital.jpg" alt="A hospital ward">'),
    ("institutional_logo", '<img src="/logo.png" alt="Example Animal Hospital">'),
    ("institutional_logo", '<a class="logout" href="/out">Leave the university network</a>'),
    ("institutional_logo", '<a href="https://health.example.gov/sleep"><img src="/bed.jpg"></a>'),
    ("institutional_logo", '<img src="/logo.png"><p>© 2024 Example University</p>' + FAR * 2),
    ("author", '<span class="byline">By Example</span>'),
    ("popup", '<div role="dialog">Subscribers<input type="email"><input type="password"></div>'),
    ("popup", '<div class="modal">Share this page<input type="email"></div>'),
    ("popup", '<div id="cookie-notice"><div class="modal">Accept all, or subscribe to read on</div></div>'),
    ("shop", '<a href="https://elsewhere.org/pillow">Shop now</a><a href="/app">App Store</a>'),
    ("shop", '<a href="/tag/shop">Shop</a>'),
    ("contact_details", '<a href="mailto:?subject=Sleep">Share</a>'),
    ("author", FAR + '<div class="comments"><span class="author">Jane Doe</span></div>'),
    ("author", FAR + "".join(f'<p class="byline">Jane Doe {letter}</p>' for letter in "ABCD")),
    ("medical_reviewer", "<p>Dr Jane Doe has written peer-reviewed papers.</p>"),
    ("date", FAR + '<div class="related"><time datetime="2024-03-03">Sunday</time></div>'),
    ("references", '<a href="https://www.nature.com/">A journal</a>'),
    ("privacy_policy", '<a href="https://policies.google.com/privacy">Privacy Policy</a>'),
    ("shop", '<a href="https://store.elsewhere.org/">Their books</a>'),
    ("affiliate_links", '<a href="https://www.amazon.de/dp/1">A pillow</a><a href="/posts?tag=sleep">Sleep</a>'),
    ("order_form", CALL_BACK),
    ("order_form", '<form><input name="name"><input type="tel"><textarea></textarea>Ask about an order</form>'),
    ("countdown", '<div><span class="timer">03:20</span> Listen</div>'),
    ("advertising", '<div class="header-shadow download no-ads tag-advertisement"></div>'),
    ("advertising", '<a href="/media">Werbung</a><script src="https://ad.doubleclick.net/x.js"></script>'),
    ("social_links", '<a href="https://notfacebook.com/a">A</a><a href="https://x.com/a/status/1">A post</a>'),
    ("video", '<a href="https://www.youtube.com/watch?v=x">Watch</a>'),
    (
        "poor_legibility",
        "<p>MRI 检查可以帮助医生了解睡眠问题的原因，并且选择合适的治疗方法，通常不需要住院观察。</p>" * 20,
    ),
]


@pytest.mark.parametrize(("key", "body", "evidence"), FOUND, ids=[key for key, *_ in FOUND])
def test_found(features, key, body, evidence):
    assert evidence in features(body)[key].evidence


@pytest.mark.parametrize(("key", "body"), PASSED_OVER, ids=[key for key, _ in PASSED_OVER])
def test_passed_over(features, key, body):
    assert key not in features(body)


def test_meta_tags_give_author_and_date(features):
    head = '<meta name="author" content="Jane Doe"><meta property="article:published_time" content="2024-03-03">'
    evidence = {key: found.evidence for key, found in features("", head).items()}
    assert evidence == {"author": "Jane Doe", "date": "2024-03-03"}


@pytest.mark.parametrize("name", ["Example", "admin", "Pillows Ltd", "https://example.org/me"])
def test_a_meta_author_must_be_somebody(features, name):
    assert features("", f'<meta name="author" content="{name}">') == {}


def test_a_public_body_s_own_logo_counts(features):
    logo = '<a class="logo" href="/"><img src="/a.png"></a>'
    assert "institutional_logo" in features(logo, url="https://example.gov.uk/sleep")
    assert features(logo, url="https://gov.uk.example.com/sleep") == {}


@pytest.mark.parametrize("url", ["https://example.com/", "https://example.gov/", None])
def test_the_hon_seal_counts_as_nothing(features, url):
    seal = """
        <a href="https://www.healthonnet.org/HONcode/Conduct.html?HONConduct123456">
        <img class="logo" src="/seal.png" alt="HONcode seal of the Health On the Net Foundation"></a>
        <a href="https://www.hon.ch/HONcode/">HONcode code of ethics</a> <a href="https://www.hon.ch/about">About</a>
        <a href="/honcode"><img src="/hon-logo.png" alt="Health Foundation seal"></a>"""
    assert features(seal, url=url) == {}


def test_nested_advert_markup_counts_once(features):
    slot = '<div class="ad-slot"><p>Advertisement</p><ins class="adsbygoogle"></ins></div>'
    adverts = features(slot * 3)["advertising"]
    assert (adverts.count, adverts.visible_area) == (3, None)
