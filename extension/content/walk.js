// The one walk over the page. What it doesn't yield can reach neither the gate's sample nor the snapshot.
/* global isHidden, canvasBackdrop, backdropOf, inkOf */
/* exported BADGE_TAG, walkVisible */

const BADGE_TAG = "wellread-badge";
// Skipped even if a page's styles display them.
const NEVER_READ = new Set(["head", "title", "meta", "link", "script", "style", "template", "noscript", BADGE_TAG]);
// What these hold is a form value, a fallback or a drawing.
const NOT_ENTERED = new Set(
  "input textarea select datalist output iframe object video audio canvas svg meter progress".split(" "),
);
const EDITABLE_ROLES = new Set(["textbox", "searchbox", "combobox", "spinbutton"]);
// A longer text node is yielded in pieces, so that no one step overruns a slice.
const LONGEST_TEXT = 50_000;

/**
 * Walks the DOM as it is rendered, through open shadow roots and slots. It yields at every node, even a hidden one,
 * so that the caller can pause.
 * @returns {Generator<Step, void, void>}
 */
function* walkVisible() {
  const canvas = canvasBackdrop();
  /** @type {{seen: Seen | null, children: ArrayLike<Node>, next: number}[]} */
  const stack = [{ seen: null, children: [document.documentElement], next: 0 }];

  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const parent = top.seen;
    const node = top.children[top.next++];
    if (!node) {
      stack.pop();
      if (parent) yield { type: "close", seen: parent };
    } else if (node.nodeType === Node.TEXT_NODE && parent) {
      yield* readText(/** @type {Text} */ (node), parent);
    } else {
      const seen = node.nodeType === Node.ELEMENT_NODE && see(/** @type {Element} */ (node), parent, canvas);
      if (seen) stack.push({ seen, children: childrenOf(seen), next: 0 });
      yield seen ? { type: "open", seen } : { type: "skip" };
    }
  }
}

/**
 * @param {Element} element
 * @param {Seen | null} parent
 * @param {Backdrop} canvas
 * @returns {Seen | null}
 */
function see(element, parent, canvas) {
  const tag = element.localName;
  if (NEVER_READ.has(tag) || !element.isConnected) return null;
  const style = getComputedStyle(element);
  if (isHidden(element, style)) return null;
  return { element, tag, style, parent, backdrop: backdropOf(style, parent?.backdrop ?? canvas) };
}

/**
 * @param {Seen} seen
 * @returns {ArrayLike<Node>}
 */
function childrenOf({ element, tag, style }) {
  const editable =
    /** @type {HTMLElement} */ (element).isContentEditable || EDITABLE_ROLES.has(element.getAttribute("role") ?? "");
  if (editable || NOT_ENTERED.has(tag) || style.contentVisibility === "hidden") return [];
  if (tag === "details" && !element.hasAttribute("open")) return element.querySelectorAll(":scope > summary");
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes;
}

/**
 * @param {Text} node
 * @param {Seen} seen
 * @returns {Generator<Step, void, void>}
 */
function* readText(node, seen) {
  const { data } = node;
  const blank = !/\S/.test(data);
  if (!blank && seen.ink === undefined) seen.ink = inkOf(seen);
  if (blank || !seen.ink) {
    yield { type: "text", seen, node, text: data && " " };
    return;
  }
  for (let start = 0; start < data.length; start += LONGEST_TEXT) {
    yield { type: "text", seen, node, text: data.slice(start, start + LONGEST_TEXT) };
  }
}
