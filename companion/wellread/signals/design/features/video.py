"""An embedded video or video player."""

from collections.abc import Iterator

from wellread.page.phrases import Phrases
from wellread.signals.design import measurements
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import (
    describe,
    outermost,
    source_of,
)
from wellread.signals.design.survey import Survey
from wellread.signals.design.urls import Hosts, Url

_PLAYERS = Hosts("""
    youtube.com youtube-nocookie.com youtu.be vimeo.com dailymotion.com wistia.com wistia.net brightcove.net
    jwplayer.com jwplatform.com kaltura.com vidyard.com rumble.com bitchute.com brighteon.com odysee.com loom.com
    twitch.tv ted.com
""")
_TAGS = ("video", "lite-youtube", "lite-vimeo", "amp-youtube", "amp-video", "video-js", "wistia-player", "mux-player")
_NAMES = Phrases.parse("""
    video player, videoplayer, video embed, embed video, youtube player, youtube embed, embed youtube, vimeo player,
    jwplayer, jw player, video js, wistia embed, brightcove, widget video, video container, video wrapper
""")


def find(survey: Survey) -> Iterator[Sighting]:
    frames = [frame for frame in survey.tagged("iframe", "embed") if _is_player(source_of(frame))]
    shells = [element for element in survey.named(_NAMES) if element.tag not in ("a", "img", "svg")]
    players = frames + survey.tagged(*_TAGS) + shells
    for element in outermost(player for player in players if not measurements.is_collapsed(player)):
        yield Sighting(element, element.get("title") or describe(element))


def _is_player(source: Url) -> bool:
    return (source in _PLAYERS and "subscribe" not in source.path) or "video" in str(source)


DETECTOR = Detector("video", "shown", "Has a video.", find)
