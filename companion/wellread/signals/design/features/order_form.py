"""A form that takes personal or payment details for an order, even just a name and phone number."""

import re
from collections.abc import Iterator
from itertools import islice

from lxml.html import HtmlElement

from wellread.page.phrases import Phrases, fold
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import descendants, describe
from wellread.signals.design.survey import Survey

_PHONE = Phrases.parse("""
    tel, *phone*, telefon*, fone, mobile, movil, telemovel, cel, celular, cellulare, portable, handy*, rufnummer,
    mobilnummer, whatsapp
""")
_DELIVERY = Phrases.parse("""
    shipping, billing, street, address line*, direccion de envio, livraison, lieferadresse, strasse, endereco, indirizzo
""")
_CARD = Phrases.parse("cc number, card number, cardnumber, cvv, cvc, numero de tarjeta, kartennummer")
_ORDER = Phrases.parse("""
    order, orderform, buy, purchase, checkout, discount, pedir, pedido, ordenar, ordene, comprar, compra, descuento,
    commander, commande, commandez, acheter, reduction, bestell*, kaufen, rabatt,
    encomend*, compre, desconto, ordina, ordinare, ordine, acquista*, sconto
""")
_ANOTHER_PURPOSE = Phrases.parse("""
    newsletter, subscribe, donat*, appointment, quote, demo, in order to, track, tracking, order status,
    boletin, cita, pedir hora, pedir informac*, donacion, presupuesto, rendez vous, devis, faire un don, termin,
    terminanfrage, spende*, abbestellen, doacao, doar, agendar,
    orcamento, appuntamento, preventivo, donazione, callback, call back, ruckruf, consulta, marcacao, prenota*
""")
_OFFER = Phrases.parse("""
    discount, in stock, free delivery, cash on delivery, packs, bottles, descuento, envio gratis, contra reembolso,
    envases, frascos, unidades, reduction, livraison, boites, flacons, rabatt, nachnahme, packungen, desconto, frete,
    embalagens, potes, sconto, spedizione, contrassegno, consegna, confezioni
""")
MAX_TEXT = 1000  # Some sites wrap the whole page in one form.
_PRICE = re.compile(r"[$€£₹]\s?\d|\d\s?(?:[$€£]|EUR|USD|MXN|COP|PEN|CLP|CHF|[Ee]uro|pesos|reais|soles)")
_BIG_REDUCTION = re.compile(r"[3-9]\d\s?%")


def find(survey: Survey) -> Iterator[Sighting]:
    for form in survey.tagged("form"):
        controls = descendants(form, "input", "textarea", "button")
        fields = [field for field in controls if field.get("type") != "hidden" and field.tag != "button"]
        asked = fold(" ".join(_describe_field(field) for field in fields))
        text = survey.text_of(form, MAX_TEXT)
        if len(fields) < 2 or " password " in asked:
            continue
        buttons = " ".join(field.get("value", "")[:80] for field in controls if field.get("type") == "submit")
        purpose = fold(f"{text} {buttons} {form.get('id', '')} {form.get('class', '')} {form.get('action', '')}")
        if _CARD.occur_in(asked) or _DELIVERY.occur_in(asked):
            is_order = _ORDER.occur_in(purpose)
        else:
            is_brief = len(text) < MAX_TEXT and all(field.tag != "textarea" for field in fields)
            is_order = (
                _PHONE.occur_in(asked + fold(text))
                and is_brief
                and (_ORDER.occur_in(purpose) or _follows_an_offer(survey, form))
            )
        if is_order and not _ANOTHER_PURPOSE.occur_in(purpose):
            yield Sighting(form, text or buttons or describe(form))


def _describe_field(field: HtmlElement) -> str:
    return " ".join(field.get(name, "")[:80] for name in ("type", "name", "placeholder", "autocomplete", "aria-label"))


def _follows_an_offer(survey: Survey, form: HtmlElement) -> bool:
    """Sales pages put the offer in, around or just before a form whose button says only "Send"."""
    around = (form, *islice(form.iterancestors(), 2))
    before = (sibling for element in around[:2] for sibling in islice(element.itersiblings(preceding=True), 3))
    texts = [text for element in (*around, *before) if len(text := survey.text_of(element, 600)) < 600]
    return any(_PRICE.search(text) or _BIG_REDUCTION.search(text) or _OFFER.occur_in(fold(text)) for text in texts)


DETECTOR = Detector("order_form", "selling", "Has a form for ordering a product.", find)
