// The in-page badge and its panel. The page can see that the element is there, but not what it says.
/* global STATES, PANEL_STYLES, BADGE_STYLES, BADGE_TAG, say, faceOf, make, makeButton, drawMark, drawPanel */
/* exported Badge */

class Badge {
  #host = document.createElement(BADGE_TAG);
  #root = this.#host.attachShadow({ mode: "closed" });
  #pill = make("button", { type: "button", class: "pill", "aria-expanded": "false", "aria-controls": "card" });
  #content = make("div", {});
  #card = make("div", {
    id: "card",
    class: "card",
    role: "dialog",
    "aria-label": say("name"),
    tabindex: "0",
    hidden: "",
  });
  #announcement = make("div", { class: "announcement", role: "status" });
  // The popover is inside the shadow root, where the page can neither close it nor style its backdrop.
  #popover = make("aside", { class: "wellread", popover: "manual", lang: say("language"), "aria-label": say("name") });
  /** @type {State | undefined} */
  #drawn;
  #dismissed = false;
  #onRetry;

  /** @param {() => void} onRetry */
  constructor(onRetry) {
    this.#onRetry = onRetry;
    const hide = makeButton("hide", () => {
      this.#dismissed = true;
      this.remove();
    });
    this.#card.append(
      this.#content,
      make(
        "footer",
        {},
        hide,
        makeButton("close", () => this.#closeFromInside()),
      ),
    );
    this.#popover.append(this.#pill, this.#card, this.#announcement);
    // Firefox exempts our styles from the page's CSP only if they are set as textContent.
    const style = make("style", {});
    style.textContent = PANEL_STYLES + BADGE_STYLES;
    this.#root.append(style, this.#popover);

    this.#pill.addEventListener("click", () => this.#setOpen(Boolean(this.#card.hidden)));
    this.#popover.addEventListener("keydown", (event) => {
      // Pages take such keys as Space for shortcuts of their own.
      event.stopPropagation();
      if (event.key === "Escape") this.#closeFromInside();
    });
    addEventListener("pointerdown", ({ target }) => target !== this.#host && this.#setOpen(false), { capture: true });
  }

  /** @param {State} state */
  show(state) {
    if (this.#dismissed) return;
    if (state !== this.#drawn) this.#draw(state);
    if (!this.#host.isConnected) document.documentElement.append(this.#host);
    this.#popover.togglePopover(true);
  }

  remove() {
    this.#host.remove();
    this.#setOpen(false);
    this.#announcement.textContent = "";
    this.#drawn = undefined;
  }

  /** Undoes "Hide badge", which holds for one view. */
  reset() {
    this.#dismissed = false;
  }

  /** @param {State} state */
  #draw(state) {
    this.#drawn = state;
    const face = faceOf(state);
    const note = face.stillReading ? [make("span", { class: "note" }, say("still_reading"))] : [];
    this.#pill.replaceChildren(drawMark(face), make("span", {}, say("label", face.title)), ...note);
    this.#pill.setAttribute("aria-label", face.label);
    this.#pill.style.setProperty("--mark", face.mark.colour);

    if (this.#content.contains(this.#root.activeElement)) this.#pill.focus();
    this.#content.replaceChildren(drawPanel(state, this.#onRetry));

    if (face.stillReading || STATES[state.name].kind === "waiting") return;
    // A screen reader announces only a change to a region that it has already seen.
    setTimeout(() => {
      const unsaid = this.#drawn === state && this.#announcement.textContent !== face.label;
      if (unsaid) this.#announcement.textContent = face.label;
    }, 200);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.#card.hidden = !open;
    this.#pill.setAttribute("aria-expanded", String(open));
  }

  #closeFromInside() {
    this.#setOpen(false);
    this.#pill.focus();
  }
}
