"""An e-mail address, phone number, contact form or link to a contact page."""

import re
from collections.abc import Iterator

from wellread.page.phrases import Phrases, fold
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import descendants, outermost
from wellread.signals.design.survey import Survey

_PHRASES = Phrases.parse("""
    contact us, contact me, contactus, get in touch, email us, write to us, contacto, contactanos, contactenos,
    contactar, contacta, escribenos, contactez*, nous contacter, me contacter, nous ecrire, nous joindre, kontakt,
    kontaktformular, kontaktieren, impressum, contato, contatos, contactos, fale conosco, contatti, contattaci, scrivici
""")
_CONTACT = Phrases.parse("contact, contacts")
_OTHER_SENSE = Phrases.parse("""
    lens*, dermatitis, tracing, sport*, allerg*, eye, skin, lente*, lentille*, eczema, estrecho, sexual
""")
_PHONE_WORDS = Phrases.parse("""
    tel, phone, telephone, call us, toll free, helpline, telefon*, tlf, tfno, llamanos,
    appelez nous, fon, ligue, chiamaci
""")
_PHONE = re.compile(r"\+?\(?\d(?:[ .()/\xa0-]{0,3}\d){7,13}")
_EMAIL = re.compile(r"[\w.+-]{1,40}(?:@| ?[\[(]at[\])] ?)[\w-]{2,40}\.[a-z]{2}[\w.]{0,20}")
_FORM = Phrases.parse("contact form, contactform, kontaktformular, formulario contacto, form contact")


def find(survey: Survey) -> Iterator[Sighting]:
    for link in survey.links:
        # A `mailto:` with no recipient shares the page.
        if link.url.scheme in ("mailto", "tel") and ("@" in link.url.path or _PHONE.search(link.url.path)):
            yield Sighting(link.element, link.url.path)
        elif link.url.leaf == "email-protection" and "protected" in link.label:
            yield Sighting(link.element, "An e-mail address")  # Cloudflare hides it until a script has run.
    for index in (survey.link_labels, survey.own_link_leaves):
        for link in index.holding(_PHRASES, max_words=4) + index.holding(_CONTACT, max_words=3):
            if not _OTHER_SENSE.occur_in(fold(f"{link.label} {link.url.leaf}")):
                yield Sighting(link.element, str(link))
    for block in survey.text.holding(_PHONE_WORDS, max_words=40):
        if _PHONE.search(block.text) and not survey.is_other_content(block.element):
            yield Sighting(block.element, block.text)
    for block in survey.blocks:
        text = block.text
        may_hold_email = len(text) < 300 and ("@" in text or "at]" in text or "at)" in text)
        if may_hold_email and (email := _EMAIL.search(text)) and not survey.is_other_content(block.element):
            yield Sighting(block.element, email[0])
    for element in outermost(survey.named(_FORM)):
        if descendants(element, "textarea"):
            yield Sighting(element, "A contact form")


DETECTOR = Detector("contact_details", "accountability", "Gives a way to contact its publisher.", find)
