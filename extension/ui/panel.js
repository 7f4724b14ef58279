// Draws a state in full, for both the badge's panel and the toolbar's popup.
/* global STATES, say, faceOf */
/* exported make, makeButton, drawMark, drawPanel */

const MAIN_REASONS = 3;
const EFFECT_SIGNS = { raises: "+", lowers: "−", limits: "?", none: "i" };

/**
 * Strings become text nodes, so nothing from a page can become markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string | false | null | undefined)[]} children
 */
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} name Its class, and the key of its label.
 * @param {() => void} onClick
 */
function makeButton(name, onClick) {
  const button = make("button", { type: "button", class: name }, say(name));
  button.addEventListener("click", onClick);
  return button;
}

/** @param {Face} face */
function drawMark({ mark, filled }) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", filled ? "mark filled" : "mark");
  for (const path of [mark.outline, mark.glyph]) {
    svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  }
  return svg;
}

/**
 * @param {State} state
 * @param {() => void} onRetry
 */
function drawPanel(state, onRetry) {
  const entry = STATES[state.name];
  const face = faceOf(state);
  const report = entry.kind === "verdict" ? state.report : undefined;
  const heading = make("div", {}, make("p", { class: "brand" }, say("name")), make("h2", {}, face.title));
  const panel = make(
    "div",
    { class: "panel" },
    make("header", {}, drawMark(face), heading),
    make("p", {}, say(`${state.name}_body`)),
    face.stillReading &&
      make("p", { class: "note" }, make("strong", {}, say("still_reading")), " ", say("still_reading_body")),
    "command" in entry && make("code", {}, entry.command),
    state.detail && make("p", { class: "note detail" }, state.detail),
    entry.kind === "problem" && makeButton("retry", onRetry),
    typeof report?.score === "number" && drawScore(report.score),
    report && report.reasons.length > 0 && drawReasons(report.reasons),
    report && make("p", { class: "note disclaimer" }, say("disclaimer")),
  );
  panel.style.setProperty("--mark", face.mark.colour);
  return panel;
}

/** @param {number} score */
function drawScore(score) {
  // Rounding to 0 or 100 would claim a certainty that no model has.
  const shown = Math.min(99, Math.max(1, Math.round(score)));
  const bar = make("div", {});
  bar.style.width = `${shown}%`;
  return make(
    "div",
    { class: "score" },
    make("span", {}, say("score_label")),
    make("strong", {}, say("score", String(shown))),
    make("div", { class: "meter", "aria-hidden": "true" }, bar),
  );
}

/** @param {Reason[]} reasons */
function drawReasons(reasons) {
  const items = reasons.map(drawReason);
  const rest = items.splice(MAIN_REASONS);
  return make(
    "section",
    {},
    make("h3", {}, say("reasons")),
    make("ul", {}, ...items),
    rest.length > 0 && make("details", {}, make("summary", {}, say("more_reasons")), make("ul", {}, ...rest)),
  );
}

/** @param {Reason} reason */
function drawReason({ effect, message, evidence }) {
  return make(
    "li",
    {},
    make(
      "span",
      { class: `effect ${effect}`, role: "img", "aria-label": say(`effect_${effect}`) },
      EFFECT_SIGNS[effect],
    ),
    make("span", { class: "message" }, message),
    evidence && make("blockquote", {}, say("evidence"), " ", make("bdi", {}, evidence)),
  );
}
