"""Links to profiles on social networks, and buttons that share the page on them."""

import re
from collections.abc import Iterator

from wellread.page.phrases import Phrases
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import outermost
from wellread.signals.design.survey import Survey
from wellread.signals.design.urls import Hosts

_NETWORKS = Hosts("""
    facebook.com fb.com twitter.com x.com instagram.com linkedin.com pinterest.com tiktok.com youtube.com threads.net
    threads.com bsky.app mastodon.social reddit.com xing.com vk.com t.me whatsapp.com plus.google.com addtoany.com
    addthis.com
""")
# A link to one post or video is a citation, not a profile.
_POST = re.compile(r"/(?:watch|status|statuses|posts|p|reel|pulse|comments|embed|video|videos|policy\.php)(?:/|$)")
_NETWORK_NAMES = Phrases.parse("facebook, twitter, instagram, linkedin, pinterest, whatsapp")
_BUTTONS = Phrases.parse("""
    social share, social sharing, share buttons, share button, share icons, sharedaddy, shariff, addthis, addtoany,
    sharethis, fb like, share facebook, facebook share, share twitter, twitter share, fa facebook, icon facebook
""")


def find(survey: Survey) -> Iterator[Sighting]:
    for link in survey.links_to(_NETWORKS):
        if not _POST.search(link.url.path):
            yield Sighting(link.element, str(link.url))
    for link in survey.link_labels.holding(_NETWORK_NAMES, max_words=3):
        yield Sighting(link.element, str(link))
    for element in outermost(survey.named(_BUTTONS)):
        yield Sighting(element, "Buttons for sharing")


DETECTOR = Detector("social_links", "shown", "Links to social networks.", find)
