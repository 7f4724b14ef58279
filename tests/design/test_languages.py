"""Each detector that reads words, in English, Spanish, French, German, Portuguese and Italian."""

import pytest

LINK = '<a href="/p/1">{}</a>'
LINE = "<p>{}</p>"
LOGO = '<img src="/logo.png" alt="{}">'
FORM = '<form><input name="name"><input name="phone"><button>{}</button></form>'
MODAL = '<div class="modal"><p>{}</p></div>'
PRAISE = "<h2>{}</h2><p>After three weeks I slept right through the night again.</p>"

# Key: (markup, a wording for each language, a near miss in the same markup).
WORDINGS = {
    "about": (LINK, "About us|Quiénes somos|Qui sommes-nous ?|Über uns|Quem somos|Chi siamo", "About insomnia"),
    "contact_details": (LINK, "Contact|Contacto|Nous contacter|Impressum|Fale conosco|Contatti", "Contact lenses"),
    "privacy_policy": (
        LINK,
        "Privacy policy|Privacidad|Politique de confidentialité|Datenschutz|Privacidade|Informativa sulla privacy",
        "Why teenagers need privacy at night",
    ),
    "editorial_policy": (
        LINK,
        "Editorial policy|Código ético|Charte éditoriale|Redaktionsstatut|Princípios editoriais|Linea editoriale",
        "Institutional Review Board",
    ),
    "shop": (
        LINK,
        "Add to cart|Añadir al carrito|Ajouter au panier|In den Warenkorb|Loja online|Aggiungi al carrello",
        "How to store insulin",
    ),
    "author": (
        LINE,
        "By Jane Doe|Por Jane Doe|Écrit par Jane Doe|Von Jane Doe|Escrito por Jane Doe|Di Jane Doe",
        "By morning most people feel better.",
    ),
    "medical_reviewer": (
        LINE,
        "Medically reviewed by Jane Doe|Revisado por la Dra. Jane Doe|Relu par le Dr Jane Doe|"
        "Geprüft von Dr. med. Jane Doe|Revisão médica por Jane Doe|Rivisto da Dott. Jane Doe",
        "Reviewed by Jane Doe, accountant",
    ),
    "date": (
        LINE,
        "Updated March 3, 2024|3 de enero de 2024|Publié le 1er août 2024|Stand: 03.03.2024|"
        "Atualizado em outubro de 2024|3 giugno 2024",
        "© 2019-2024 Example",
    ),
    "postal_address": (
        LINE,
        "12 Example Street, Anytown, OH 44000|Calle Ejemplo 12, 28000 Madrid|12 rue Exemple, 75000 Paris|"
        "Musterstraße 12<br>10000 Berlin|Rua Exemplo 12, 1000-100 Lisboa|Via Esempio 12, 00100 Roma",
        "In 2019 Wall Street lost 12 points.",
    ),
    "institutional_logo": (
        LOGO,
        "Ministry of Health|Sociedad Española de Cardiología|Hôpital Exemple|Universitätsklinikum Muster|"
        "Ministério da Saúde|Università di Esempio",
        "Example Marketing Association",
    ),
    "affiliate_links": (
        LINE,
        "We may earn a commission.|Contiene enlaces de afiliado.|Contient des liens affiliés.|"
        "Der Text enthält Affiliate-Links.|Contém links de afiliados.|Contiene link di affiliazione.",
        "The commission met at an affiliate hospital.",
    ),
    "order_form": (FORM, "Order now|Pedir con descuento|Commander|Jetzt bestellen|Encomendar|Ordina ora", "Pedir cita"),
    "countdown": (
        LINE,
        "Only 7 packs left!|¡Quedan solo 7 unidades!|Plus que 7 en stock|Nur noch 7 Packungen|"
        "A oferta termina em 10:00|L'offerta scade tra 10:00",
        "Only 7 patients left the trial early.",
    ),
    "popup": (
        MODAL,
        "Join our mailing list today|Suscríbete a nuestro boletín|Profitez de cette réduction|"
        "Sichern Sie sich Ihren Rabatt|Ganhe um desconto agora mesmo|Iscriviti e ricevi le novità",
        "We use cookies for our newsletter and statistics",
    ),
    "testimonials": (
        PRAISE,
        "What our customers say|Testimonios|Avis clients|Kundenstimmen|Depoimentos|Dicono di noi",
        "Why testimonials are not evidence",
    ),
    "advertising": (LINE, "Advertisement|Publicidad|Publicité|Anzeige|Publicidade|Pubblicità", "Advertise with us"),
}


@pytest.mark.parametrize(
    ("key", "wording"),
    [(key, wording) for key, (_, wordings, _) in WORDINGS.items() for wording in wordings.split("|")],
)
def test_wording_is_found(features, key, wording):
    assert key in features(WORDINGS[key][0].format(wording))


@pytest.mark.parametrize("key", WORDINGS)
def test_near_miss_is_not(features, key):
    markup, _, near_miss = WORDINGS[key]
    assert key not in features(markup.format(near_miss))
