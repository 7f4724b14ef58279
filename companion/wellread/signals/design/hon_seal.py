"""Recognises the HON seal. The scheme ended in 2022, so the seal and its links count as nothing."""

from wellread.page.phrases import Phrases
from wellread.signals.design.urls import Hosts

HOSTS = Hosts("hon.ch healthonnet.org honcode.ch")
WORDS = Phrases.parse("hon code, honcode*, honconduct*, hon seal, hon logo, logo hon, health on the net, healthonnet")
