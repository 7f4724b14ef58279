"""A promotional or newsletter pop-up. Cookie notices, menus, searches and logins are not."""

from collections.abc import Iterator

from lxml.html import HtmlElement

from wellread.page.phrases import Phrases, fold
from wellread.signals.design import measurements
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import descendants, describe, is_within, outermost
from wellread.signals.design.survey import Survey, words_of_name

# Containers of tools that make nothing but marketing pop-ups. A script fills many of them only later.
_TOOLS = Phrases.parse("""
    exit intent, exitintent, exit popup, onesignal slidedown, onesignal popover, hustle popup, hustle slidein,
    et bloom popup, et bloom flyin, mailpoet form popup, mailpoet form slide in, mailmunch popover, sumome popup,
    privy popup, wisepops, poptin, sleeknote, optimonk, pushengage, cleverpush confirm, leadinmodal, mc modal
""")
_NAMES = Phrases.parse("""
    *popup*, pop up, popin, pop in, popover, *modal, modale, dialog, *lightbox, interstitial, slidein, slide in, flyin,
    slideup, slide up, takeover, pum, popmake, boxzilla, mfp hide, newsletter overlay, signup overlay,
    subscribe overlay, subscription overlay, promo overlay, overlay newsletter, paywall overlay, newsletter layer,
    notification prompt, notification subs*, push prompt
""")
_PROMOTIONAL_NAMES = Phrases.parse("""
    newsletter*, subscribe, subscription, optin, opt in, promo, promotion*, offer, discount, coupon, donate, donation,
    paywall*, mailchimp, klaviyo, email signup, email capture, lead capture, exit modal, popup ad, ad popup
""")
_PROMOTION = Phrases.parse("""
    newsletter*, subscribe, subscriber*, subscription, donate, donation*, inbox, mailing list, email list, discount,
    coupon, promo code, special offer*, exclusive offer*, free ebook, free guide, free trial, free shipping,
    first order, first purchase, no thanks, no thank you, sign up for, sign up to, stay informed, become a member,
    get notifi*, receive notifi*, enable notifi*, allow notifi*, push notifi*,
    suscrib*, suscriptor*, boletin*, descuento, oferta, no gracias, no me interesa, recibe notificaciones,
    recibir notificaciones, activa las notificaciones, hazte socio,
    abonnez*, inscrivez vous, je m'abonne, infolettre, lettre d'information, offre, reduction, un don, non merci,
    abonnieren, rabatt, gutschein, spenden, nein danke, benachrichtigungen erhalten,
    inscreva se, assine, desconto, cupom, nao obrigado, receber notificacoes,
    iscriviti, abbonati, sconto, offerta, no grazie, dona ora,
    advertisement, publicidad, publicite, anzeige, publicidade, pubblicita
""")
_CONSENT = Phrases.parse("*cookie*, gdpr, consent, cmp, onetrust, didomi, usercentrics")
_ANOTHER_PURPOSE = Phrases.parse("""
    rss, spotify, password, login, cart, basket, menu, nav, search, share, sharing, author, contrasena, carrito,
    compartir, mot de passe, panier, partager, passwort, warenkorb, teilen, senha, carrinho, compartilhar, carrello,
    condividi, social, back in stock
""")
_CONTROLS = frozenset({"a", "button", "header", "nav", "img", "svg", "input", "label", "li", "span", "i"})
MAX_TEXT = 1200  # More is a page or a policy.
MAX_LINKS = 6  # More is a menu.
OPENING = 80  # Characters. A dialog states its purpose first; its small print may mention anything.
MIN_COVER = 0.1  # A fixed header or a chat button covers less of the window.


def find(survey: Survey) -> Iterator[Sighting]:
    tools, notices = survey.named(_TOOLS), set(survey.named(_CONSENT))
    boxes = [box for box in _overlays(survey, tools) if box.tag not in _CONTROLS and not is_within(box, notices)]
    made_by_tool = set(tools)
    for box in outermost(box for box in boxes if len(survey.text_of(box, MAX_TEXT)) < MAX_TEXT):
        text = survey.text_of(box, MAX_TEXT)
        if box in made_by_tool or _is_promotion(box, text):
            yield Sighting(box, text or describe(box))


def _overlays(survey: Survey, tools: list[HtmlElement]) -> list[HtmlElement]:
    if survey.rendered:
        overlays = survey.having("data-wr-overlay")
        return [element for element in overlays if (measurements.share_of_window(element) or 0) >= MIN_COVER]
    dialogs = [element for element in survey.having("role") if element.get("role") in ("dialog", "alertdialog")]
    return tools + survey.named(_NAMES) + survey.tagged("dialog") + dialogs


def _is_promotion(box: HtmlElement, text: str) -> bool:
    name = fold(words_of_name(f" {box.get('id', '')} {box.get('class', '')} {box.get('aria-label', '')}"))
    fields = [field.get("type", "text") for field in descendants(box, "input")]
    if "password" in fields or ("email" not in fields and len(descendants(box, "a")) > MAX_LINKS):
        return False
    words, opening = fold(text), fold(text[:OPENING])
    if _ANOTHER_PURPOSE.occur_in(name + opening) or _CONSENT.occur_in(opening if "email" in fields else words):
        return False
    wants_only_email = fields.count("email") == 1 and "text" not in fields and not descendants(box, "textarea")
    return _PROMOTIONAL_NAMES.occur_in(name) or wants_only_email or (len(text) > 10 and _PROMOTION.occur_in(words))


DETECTOR = Detector("popup", "selling", "Has a promotional pop-up.", find)
