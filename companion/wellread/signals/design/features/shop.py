"""A way to buy goods from the site."""

import re
from collections.abc import Iterator

from wellread.page.phrases import Phrases
from wellread.signals.design.detector import Detector, Sighting
from wellread.signals.design.elements import outermost
from wellread.signals.design.index import labels
from wellread.signals.design.survey import Survey

_BUYING = Phrases.parse("""
    add to cart, add to basket, add to bag, view cart, shopping cart, shopping bag, your cart, my cart, your basket,
    anadir al carrito, agregar al carrito, anadir a la cesta, ajouter au panier, mon panier, votre panier,
    warenkorb, adicionar ao carrinho, meu carrinho, aggiungi al carrello
""")
_ORDERING = labels("""
    buy now, order now, comprar ahora, pedir ahora, acheter maintenant, commander, jetzt kaufen, jetzt bestellen,
    comprar agora, compre agora, acquista ora, ordina ora
""")
_SHOP = labels("""
    shop, store, our shop, our store, online shop, online store, onlineshop, webshop, shop all, shop now, bookstore,
    cart, basket, checkout, tienda, tienda online, carrito, cesta, boutique, la boutique, panier, zum shop, fanshop,
    warenkorb, kasse, loja, loja online, loja virtual, carrinho, negozio, carrello
""")
_SHOP_HOST = re.compile(r"(?:shop|store|tienda|boutique|loja)\.[^.]{4,63}\.")
_SHOP_WORDS = Phrases.parse("shop, tienda, boutique, loja")
_CART_NAMES = Phrases.parse("add to cart, addtocart, minicart, mini cart, cart count, cart icon, cart drawer")


def find(survey: Survey) -> Iterator[Sighting]:
    for block in survey.text.holding(_BUYING, max_words=6):
        yield Sighting(block.element, block.text)
    for link in survey.link_labels.equal_to(_SHOP) + survey.own_link_leaves.equal_to(_SHOP):
        yield Sighting(link.element, str(link))
    for link in survey.link_labels.equal_to(_ORDERING) + survey.link_labels.holding(_SHOP_WORDS, max_words=2):
        if survey.is_own(link.url):
            yield Sighting(link.element, str(link))
    for link in survey.links:
        if _SHOP_HOST.search(link.url.host) and survey.is_own(link.url):
            yield Sighting(link.element, str(link.url))
    for element in outermost(survey.named(_CART_NAMES)):
        yield Sighting(element, "A shopping cart")


DETECTOR = Detector("shop", "selling", "Has a shop.", find)
