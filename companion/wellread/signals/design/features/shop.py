"""A way to buy goods from the site."""

import re
from collections.abc import Iterator

from wellread.page.phrases import Phrases, fold
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import is_in_link, outermost
from wellread.signals.design.index import labels
from wellread.signals.design.survey import Link, Survey
from wellread.signals.design.urls import Hosts

_BUYING = Phrases.parse("""
    add to cart, add to basket, add to bag, view cart, view basket, shopping cart, shopping bag, shopping basket,
    your cart, my cart, your basket, my basket, continue shopping, anadir al carrito, agregar al carrito,
    anadir a la cesta, mi carrito, tu carrito, mi cesta, ajouter au panier, mon panier, votre panier, warenkorb,
    einkaufswagen, adicionar ao carrinho, meu carrinho, seu carrinho, aggiungi al carrello, tuo carrello
""")
# On a link to another site, these are an advert or an affiliate's button.
_ORDERING = labels("""
    buy now, order now, shop now, comprar ahora, pedir ahora, acheter maintenant, commander, jetzt kaufen,
    jetzt bestellen, comprar agora, compre agora, acquista ora, ordina ora
""")
_SHOP = labels("""
    shop, store, our shop, our store, online shop, online store, onlineshop, webshop, e shop, eshop, shop all,
    shop online, gift shop, bookstore, bookshop, merch, merchandise, cart, checkout, tienda, la tienda, tienda online,
    tienda virtual, carrito, cesta, boutique, la boutique, notre boutique, boutique en ligne, e boutique, panier,
    zum shop, fanshop, warenkorb, kasse, loja, loja online, loja virtual, carrinho, negozio, negozio online, carrello
""")
_BASKET = labels("basket")  # In French, Italian and Spanish it is a sport.
_SHOP_WORDS = Phrases.parse("shop, store, merch, tienda, boutique, loja, negozio")
_SHOP_HOST = re.compile(r"(?:shop|store|merch|tienda|boutique|loja|negozio)\.[^.]{4,63}\.")
_STOREFRONTS = Hosts("myshopify.com myspreadshop.com myspreadshop.de bigcartel.com creator-spring.com fourthwall.com")
# The fixed addresses of Shopify, WooCommerce and Magento.
_SHOP_PATH = re.compile(
    r"/(?:collections/(?:all$|[^/]+/products/)|product-category/|produkt-kategorie/|categorie-produit/"
    r"|categoria-(?:producto|produto|prodotto)/|checkout/cart)"
)
_TOPIC_PATH = re.compile(r"/(?:tags?|topics?|themen|thema|temas?|etiquetas?)/")
_CART_NAMES = Phrases.parse("""
    add to cart, addtocart, minicart, mini cart, cart count, cart icon, cart drawer, header cart, cart contents,
    mini basket, minibasket, shopify buy, woocommerce price amount
""")


def find(survey: Survey) -> Iterator[Sighting]:
    buttons = [block for block in survey.text.equal_to(_ORDERING) if not is_in_link(block.element)]
    buttons += [block for block in survey.text.equal_to(_SHOP) if block.element.tag == "button"]
    for block in survey.text.holding(_BUYING, max_words=6) + buttons:
        yield Sighting(block.element, block.text)
    for link in _labelled_links(survey):
        if not _TOPIC_PATH.search(link.url.path):
            yield Sighting(link.element, str(link))
    for link in survey.links:
        if (_SHOP_HOST.search(link.url.host) or _SHOP_PATH.search(link.url.path)) and survey.is_own(link.url):
            yield Sighting(link.element, str(link.url))
    for element in outermost(survey.named(_CART_NAMES)):
        yield Sighting(element, "A shopping cart")


def _labelled_links(survey: Survey) -> list[Link]:
    is_english = survey.root.get("lang", "en").lower().startswith("en")
    terms = _SHOP | _BASKET if is_english else _SHOP
    return [
        *survey.link_labels.equal_to(terms),
        *survey.own_link_leaves.equal_to(terms),
        *(link for link in survey.link_labels.equal_to(_ORDERING) if survey.is_own(link.url)),
        *(link for link in survey.link_labels.holding(_SHOP_WORDS, max_words=4) if _is_own_shop(survey, link)),
    ]


def _is_own_shop(survey: Survey, link: Link) -> bool:
    """For a label with a shop word and more. A site's shop is often on another host, under the site's name."""
    words = fold(link.label).split()
    rest = [word for word in words if not _SHOP_WORDS.occur_in(f" {word} ")]
    if link.url in _STOREFRONTS or (rest and all(survey.is_in_publisher_name(word) for word in rest)):
        return True
    return len(words) <= 2 and "store" not in words and survey.is_own(link.url)  # Not "App Store" or "Store locator".


DETECTOR = Detector("shop", "selling", "Has a shop.", find)
