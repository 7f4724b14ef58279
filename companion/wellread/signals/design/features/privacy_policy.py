"""A link to a privacy or data-protection policy."""

from collections.abc import Iterator

from wellread.page.phrases import Phrases, fold
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.survey import Survey
from wellread.signals.design.urls import Hosts

_POLICY = Phrases.parse("""
    privacy policy, privacy notice, privacy statement, privacypolicy,
    declaration de confidentialite, politica de privacidad*, politicas de privacidad, aviso de privacidad,
    politique de confidentialite, datenschutzerkl*, datenschutzhinweis*, datenschutzbestimmung*, datenschutzrichtlinie*,
    informativa privacy, informativa sulla privacy
""")
_TOPIC = Phrases.parse("""
    privacy, data protection, data policy, privacidad, proteccion de datos, confidentialite, donnees personnelles,
    vie privee, protection des donnees, datenschutz, privacidade, protecao de dados, protezione dei dati
""")
_CONTROLS = Phrases.parse("settings, preferences, choices, *einstellung*, configuracion, parametres")
# Spam filters and players link to their own policies.
_EMBEDDED_SERVICES = Hosts("google.com akismet.com hcaptcha.com cloudflare.com youtube.com vimeo.com facebook.com")


def find(survey: Survey) -> Iterator[Sighting]:
    for index in (survey.link_labels, survey.own_link_leaves):
        for link in index.holding(_POLICY, max_words=8) + index.holding(_TOPIC, max_words=4):
            is_another_policy = link.url in _EMBEDDED_SERVICES and not survey.is_own(link.url)
            if not is_another_policy and not _CONTROLS.occur_in(fold(link.label)):
                yield Sighting(link.element, str(link))


DETECTOR = Detector("privacy_policy", "accountability", "Links to a privacy policy.", find)
