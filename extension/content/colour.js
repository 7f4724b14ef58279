// Works out what colour lies behind text, and how well the text stands out from it.
/* exported canvasBackdrop, backdropOf, inkOf */

// Below these, text is there for machines: no reader can make it out.
const SMALLEST_TEXT_PX = 4;
const FAINTEST_CONTRAST = 1.1;

/** @type {Map<string, Colour | null>} */
const parsedColours = new Map();
/** @type {OffscreenCanvasRenderingContext2D | null | undefined} */
let colourConverter;

/** @param {string} css A computed colour. */
function parseColour(css) {
  if (!parsedColours.has(css)) {
    const srgb = css.startsWith("rgb") ? css : toSrgb(css);
    const scale = srgb.startsWith("rgb") ? 1 : 255;
    const [red, green, blue, alpha = 1] = (srgb.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
    const channel = (/** @type {number} */ value) => Math.min(255, Math.max(0, value * scale));
    parsedColours.set(css, blue === undefined ? null : [channel(red), channel(green), channel(blue), alpha]);
  }
  return parsedColours.get(css) ?? null;
}

/**
 * Has the browser convert oklch() and its kin.
 * @param {string} css
 */
function toSrgb(css) {
  colourConverter ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (!colourConverter) return "";
  // A colour that the browser can't read leaves the gradient in place.
  colourConverter.fillStyle = colourConverter.createLinearGradient(0, 0, 0, 0);
  colourConverter.fillStyle = `rgb(from ${css} r g b / alpha)`;
  const converted = colourConverter.fillStyle;
  if (typeof converted !== "string") return "";
  // Firefox answers in hexadecimal or rgba(), and Chromium in color(srgb).
  return converted.startsWith("#") ? `rgb(${converted.match(/\w\w/g)?.map((pair) => parseInt(pair, 16))})` : converted;
}

/**
 * @param {Colour} top
 * @param {Colour} bottom
 * @returns {Colour}
 */
function paintOver(top, bottom) {
  const mix = (/** @type {number} */ index) => top[index] * top[3] + bottom[index] * (1 - top[3]);
  return [mix(0), mix(1), mix(2), 1];
}

/**
 * Relative luminance, as WCAG 2 defines it.
 * @param {Colour} colour
 */
function luminance(colour) {
  const [red, green, blue] = colour.map((value) => {
    const share = value / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @returns {Backdrop} What the browser paints behind a page that sets no background. */
function canvasBackdrop() {
  const declared = document.querySelector("meta[name=color-scheme]")?.getAttribute("content");
  const schemes = `${getComputedStyle(document.documentElement).colorScheme} ${declared}`;
  const dark =
    schemes.includes("dark") && (!schemes.includes("light") || matchMedia("(prefers-color-scheme: dark)").matches);
  return { colour: dark ? [18, 18, 18, 1] : [255, 255, 255, 1], layered: false };
}

/**
 * @param {CSSStyleDeclaration} style
 * @param {Backdrop} behind The parent's.
 * @returns {Backdrop}
 */
function backdropOf(style, behind) {
  const own = style.backgroundImage === "none" ? parseColour(style.backgroundColor) : null;
  if (own === null || own[3] === 1) return { colour: own, layered: false };
  const layered = behind.layered || style.position !== "static" || style.display === "grid";
  return { colour: behind.colour && paintOver(own, behind.colour), layered };
}

/**
 * @param {Seen} seen
 * @returns {Ink | null} Null if a reader cannot see the element's own text.
 */
function inkOf({ style, backdrop }) {
  const size = parseFloat(style.fontSize);
  if (style.visibility !== "visible" || size < SMALLEST_TEXT_PX) return null;
  const colour = parseColour(style.color);
  if (!colour || !backdrop.colour) return { size, contrast: null };

  const shades = [luminance(paintOver(colour, backdrop.colour)), luminance(backdrop.colour)];
  const contrast = (Math.max(...shades) + 0.05) / (Math.min(...shades) + 0.05);
  if (contrast >= FAINTEST_CONTRAST) return { size, contrast };
  // White on white in a positioned element is most often a heading over a photograph.
  return backdrop.layered && colour[3] > 0 ? { size, contrast: null } : null;
}
