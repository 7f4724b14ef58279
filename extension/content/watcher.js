// Decides when a changing page is worth another look. On a page that never rests, looks become rare.
/* global BADGE_TAG */
/* exported Watcher */

// The rest before a look doubles from the first of these to the second.
const SHORTEST_REST_MS = 500;
const LONGEST_REST_MS = 30_000;
// A change after so long a stillness is news, not a feed.
const STILLNESS_MS = 5000;
// Resting 50 times as long as the last look took keeps looking under 2% of the page's time.
const REST_PER_WORK = 50;

/** @type {MutationObserverInit} */
const WATCHED = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["class", "style", "hidden", "open"],
};

class Watcher {
  #observer = new MutationObserver((records) => {
    if (records.some(isNews)) this.#changed();
  });
  #rest = SHORTEST_REST_MS;
  #lastChange = 0;
  #restUntil = 0;
  #looking = false;
  #dirty = false;
  #timer = 0;
  #frame = 0;
  #signal;
  #look;
  #glance;

  /**
   * @param {AbortSignal} signal
   * @param {() => Promise<number>} look Reads the page, and says how many milliseconds of work that took.
   * @param {() => void} glance Runs before a changed page is painted, so it must be cheap.
   */
  constructor(signal, look, glance) {
    this.#signal = signal;
    this.#look = look;
    this.#glance = glance;
    this.observe(document);
    // What follows a click or a jump is likely to be new content, however restless the page has been.
    const expectNews = () => {
      this.#rest = SHORTEST_REST_MS;
      if (this.#timer) this.lookIn(this.#nextRest());
    };
    const onJump = () => {
      expectNews();
      this.#changed();
    };
    addEventListener("click", expectNews, { capture: true, passive: true });
    addEventListener("hashchange", onJump);
    signal.addEventListener("abort", () => {
      removeEventListener("click", expectNews, { capture: true });
      removeEventListener("hashchange", onJump);
      this.#observer.disconnect();
      clearTimeout(this.#timer);
      cancelAnimationFrame(this.#frame);
    });
  }

  /** @param {Document | ShadowRoot} root */
  observe(root) {
    this.#observer.observe(root, WATCHED);
  }

  /** @param {number} delay In milliseconds. It replaces any look already planned. */
  lookIn(delay) {
    clearTimeout(this.#timer);
    this.#dirty = true;
    if (!this.#looking && !this.#signal.aborted) this.#timer = setTimeout(() => this.#takeLook(), delay);
  }

  lookAfterRest() {
    if (!this.#dirty) this.lookIn(this.#nextRest());
  }

  #changed() {
    const now = performance.now();
    if (now - this.#lastChange > STILLNESS_MS) this.#rest = SHORTEST_REST_MS;
    this.#lastChange = now;
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#glance();
    });
    this.lookAfterRest();
  }

  #nextRest() {
    return Math.max(this.#rest, this.#restUntil - performance.now());
  }

  async #takeLook() {
    this.#timer = 0;
    this.#dirty = false;
    this.#looking = true;
    const work = await this.#look();
    this.#looking = false;
    this.#restUntil = performance.now() + work * REST_PER_WORK;
    if (this.#dirty) this.lookIn(this.#nextRest());
    this.#rest = Math.min(this.#rest * 2, LONGEST_REST_MS);
  }
}

/**
 * Neither typing nor our own badge changes what the page says.
 * @param {MutationRecord} record
 */
function isNews({ target, addedNodes }) {
  const element = target instanceof HTMLElement ? target : target.parentElement;
  return !element?.isContentEditable && addedNodes[0]?.nodeName.toLowerCase() !== BADGE_TAG;
}
