"""An embedded video or video player."""

from collections.abc import Iterator

from lxml.html import HtmlElement

from wellread.page.phrases import Phrases
from wellread.signals.design import measurements
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import describe, outermost, source_of
from wellread.signals.design.survey import Survey
from wellread.signals.design.urls import Hosts

_PLAYERS = Hosts("""
    youtube.com youtube-nocookie.com youtu.be vimeo.com dailymotion.com wistia.com wistia.net brightcove.net
    jwplayer.com jwplatform.com kaltura.com vidyard.com rumble.com bitchute.com brighteon.com odysee.com loom.com
    twitch.tv ted.com
""")
_TAGS = ("video", "lite-youtube", "lite-vimeo", "amp-youtube", "amp-video", "video-js", "wistia-player", "mux-player")
_NAMES = Phrases.parse("""
    video player, videoplayer, video embed, embed video, youtube player, youtube embed, embed youtube, vimeo player,
    jwplayer, jw player, video js, wistia embed, brightcove, widget video, is type video,
    lazy video, youtube video, video container, video wrapper
""")


def find(survey: Survey) -> Iterator[Sighting]:
    frames = [frame for frame in survey.tagged("iframe", "embed") if _is_player(frame)]
    shells = [element for element in survey.named(_NAMES) if element.tag not in ("a", "img", "svg")]
    players = frames + survey.tagged(*_TAGS) + shells
    for element in outermost(player for player in players if not measurements.is_collapsed(player)):
        yield Sighting(element, element.get("title") or describe(element))
    if not players and survey.meta_value("og:type").startswith("video"):  # A script has yet to build the player.
        yield Sighting(survey.root, "The page describes itself as a video")


def _is_player(frame: HtmlElement) -> bool:
    source = source_of(frame)
    if source in _PLAYERS:
        return "subscribe" not in source.path
    # A frame that waits for consent has no address yet, but its title and permissions tell.
    return "video" in f"{source} {frame.get('title', '')}".lower() or "gyroscope" in frame.get("allow", "")


DETECTOR = Detector("video", "shown", "Has a video.", find)
