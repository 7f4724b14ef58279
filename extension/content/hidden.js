// Decides whether a reader can see an element at all.
/* exported isHidden */

// Text is moved off the screen with indents such as -999px or -9999px.
const FAR_INDENT_PX = 999;
const CLIPPED_AWAY = /^(rect\(([01]px,? ?){4}\)|inset\((50|100)%\)|circle\(0(px|%)?[ )])/;

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
function isHidden(element, style) {
  const { display, position } = style;
  if (display === "none") return true;
  if (display === "contents") return false;
  if (element === document.documentElement || element === document.body) return false;

  const outOfFlow = position === "absolute" || position === "fixed";
  if (style.opacity === "0" && (outOfFlow || !willFadeIn(element, style))) return true;
  if (CLIPPED_AWAY.test(style.clipPath) || (outOfFlow && CLIPPED_AWAY.test(style.getPropertyValue("clip"))))
    return true;
  if (display !== "inline" && Math.abs(parseFloat(style.textIndent)) >= FAR_INDENT_PX) return true;

  const clips = display !== "inline" && style.overflowY !== "visible";
  const moved = position !== "static" || style.transform !== "none";
  if (!clips && !moved) return false;
  const box = element.getBoundingClientRect();
  if (clips && (box.width <= 1 || box.height <= 1) && !contentEscapes(element, style)) return true;
  return moved && isOffThePage(box, style);
}

/**
 * Many pages keep sections transparent until the reader scrolls to them.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
function willFadeIn(element, style) {
  if (element.getAnimations().length > 0) return true;
  return parseFloat(style.transitionDuration) > 0 && element.getBoundingClientRect().top >= innerHeight;
}

/**
 * The wrapper of a pop-up or of a whole app may have no size, and yet not clip what it holds.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
function contentEscapes({ firstElementChild }, style) {
  const position = firstElementChild && getComputedStyle(firstElementChild).position;
  return position === "fixed" || (position === "absolute" && style.position === "static");
}

/**
 * @param {DOMRect} box
 * @param {CSSStyleDeclaration} style
 */
function isOffThePage(box, style) {
  // A page scrolls only towards the end of its lines.
  const pageWidth = document.documentElement.scrollWidth;
  const left = style.direction === "rtl" ? innerWidth - pageWidth : 0;
  const beside = box.width > 0 && (box.right + scrollX <= left || box.left + scrollX >= left + pageWidth);
  // Text that has scrolled up inside a pane is above the page too, but has no negative offset.
  const above = box.height > 0 && box.bottom + scrollY <= 0 && parseFloat(style.top) <= -box.height;
  return beside || above;
}
