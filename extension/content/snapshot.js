// Serialises the visible DOM with its measurements, as docs/protocol.md specifies.
/* global walkVisible, inkOf */
/* exported takeSnapshot */

const LARGEST_SNAPSHOT = 20_000_000;
// Each part is one message to the background, and is copied within a slice.
const PART_LENGTH = 200_000;
const LONGEST_ATTRIBUTE = 2000;
const MEASURED_TEXT_LENGTH = 40;

const KEPT_ATTRIBUTES = new Set(
  `id class href src alt title rel role type name placeholder autocomplete action aria-label aria-modal itemprop
  itemtype property content datetime lang width height data-src`.split(/\s+/),
);
const ADDRESS_ATTRIBUTES = new Set(["href", "src", "action", "data-src"]);
// Other <meta> elements hold such things as session tokens and user names.
const KEPT_META =
  /author(?!i)|creator|byl|publish|modified|updated|created|issued|reviewed|(^|pub|[.:_-])date$|^og:(type|site_name)$/i;
const VOID_TAGS = new Set("area br col embed hr img input source track wbr".split(" "));
const BOXED_TAGS = new Set("html img iframe frame video ins form".split(" "));
// A parser would read what follows these as raw text.
const RAW_TEXT_TAGS = new Set(["xmp", "plaintext", "noembed", "noframes"]);

/** @returns {Sliceable<string[] | null>} The snapshot in parts, or null if it is over the protocol's limit. */
function* takeSnapshot() {
  const parts = [""];
  let length = 0;
  for (const markup of serialise()) {
    length += markup.length;
    if (length > LARGEST_SNAPSHOT) return null;
    if (parts[parts.length - 1].length > PART_LENGTH) parts.push("");
    parts[parts.length - 1] += markup;
    yield;
  }
  return parts;
}

/** @returns {Generator<string, void, void>} */
function* serialise() {
  yield "<!doctype html>";
  for (const step of walkVisible()) {
    if (step.type === "text") {
      yield escapeMarkup(step.text);
    } else if (step.type === "skip" || !isWritten(step.seen)) {
      yield "";
    } else if (step.type === "close") {
      yield VOID_TAGS.has(step.seen.tag) ? "" : `</${tagOf(step.seen)}>`;
    } else {
      yield `<${tagOf(step.seen)}${attributesOf(step.seen.element)}${measurementsOf(step.seen)}>`;
      if (!step.seen.parent) yield* serialiseHead();
    }
  }
}

/** @returns {Generator<string, void, void>} */
function* serialiseHead() {
  yield `<head><title>${escapeMarkup(document.title.slice(0, LONGEST_ATTRIBUTE))}</title>`;
  for (const meta of document.querySelectorAll("meta[content]")) {
    const kept = ["name", "property", "itemprop"].some((name) => KEPT_META.test(meta.getAttribute(name) ?? ""));
    yield kept ? `<meta${attributesOf(meta)}>` : "";
  }
  for (const script of document.querySelectorAll("script[src]")) yield `<script${attributesOf(script)}></script>`;
  yield "</head>";
}

/**
 * An invisible element is still walked, because a child may make itself visible.
 * @param {Seen} seen
 */
function isWritten(seen) {
  // Decided once, so that the tags still pair up if the page changes between them.
  return (seen.written ??= !seen.parent || (seen.tag !== "slot" && seen.style.visibility === "visible"));
}

/** @param {Seen} seen */
function tagOf({ tag }) {
  return /^[a-z][\w-]*$/.test(tag) && !RAW_TEXT_TAGS.has(tag) ? tag : "span";
}

/** @param {string} text */
function escapeMarkup(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}

/** @param {Element} element */
function attributesOf(element) {
  let markup = "";
  for (const name of element.getAttributeNames()) {
    const isButtonLabel = name === "value" && element.matches("input[type=submit]");
    if (!KEPT_ATTRIBUTES.has(name) && !isButtonLabel && !/^data-ad[\w-]*$/.test(name)) continue;
    const written = element.getAttribute(name) ?? "";
    const value = ADDRESS_ATTRIBUTES.has(name) ? absoluteAddress(written) : written;
    if (value !== null) markup += ` ${name}="${escapeMarkup(value.slice(0, LONGEST_ATTRIBUTE))}"`;
  }
  return markup;
}

/** @param {string} written */
function absoluteAddress(written) {
  // Cut first: a data: address can run to megabytes.
  const url = URL.parse(written.slice(0, LONGEST_ATTRIBUTE), document.baseURI);
  // A javascript: address is a script body.
  if (!url || url.protocol === "data:" || url.protocol === "javascript:") return null;
  url.username = url.password = "";
  return url.href;
}

/** @param {Seen} seen */
function measurementsOf(seen) {
  const { element, tag, style, parent } = seen;
  const named = element.hasAttribute("id") || element.hasAttribute("class");
  const boxed = BOXED_TAGS.has(tag) || (named && style.display !== "inline" && style.display !== "contents");
  const overlay = style.position === "fixed" || (tag === "dialog" && element.hasAttribute("open"));
  let markup = parent ? "" : ` data-wr-viewport="${innerWidth},${innerHeight}"`;

  if (boxed || overlay) {
    const box = element.getBoundingClientRect();
    if (boxed) markup += ` data-wr-box="${[box.x + scrollX, box.y + scrollY, box.width, box.height].map(Math.round)}"`;
    if (overlay) markup += ` data-wr-overlay="${shareOfWindow(box).toFixed(2)}"`;
  }
  const ink = hasTextOfItsOwn(element) && inkOf(seen);
  if (ink) {
    const figures = ink.contrast === null ? [ink.size] : [ink.size, ink.contrast];
    markup += ` data-wr-text="${figures.map((figure) => Number(figure.toFixed(2)))}"`;
  }
  return markup;
}

/** @param {Element} element */
function hasTextOfItsOwn({ childNodes }) {
  let length = 0;
  // Text that starts only after so many children is a list's stray punctuation, and the search must fit in a slice.
  for (let index = 0; index < 1000 && childNodes[index] && length < MEASURED_TEXT_LENGTH; index++) {
    if (childNodes[index].nodeType === Node.TEXT_NODE) length += childNodes[index].nodeValue?.trim().length ?? 0;
  }
  return length >= MEASURED_TEXT_LENGTH;
}

/** @param {DOMRect} box */
function shareOfWindow(box) {
  const width = Math.max(0, Math.min(box.right, innerWidth) - Math.max(box.left, 0));
  const height = Math.max(0, Math.min(box.bottom, innerHeight) - Math.max(box.top, 0));
  return (width * height) / (innerWidth * innerHeight || 1);
}
