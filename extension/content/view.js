// One view: a document at one address. It rates the text that is there, and again when that text changes.
/* global STATES, inSlices, readMainText, compareTexts, haveGone, takeSnapshot, askCompanion, Watcher */
/* exported View */

// How long a single-page app is given to take down the last view's text. If it stays, only the address changed.
const HANDOVER_MS = 2000;
// Time for an app to finish drawing what it has started.
const SETTLE_MS = 200;

class View {
  #life = new AbortController();
  #rating = new AbortController();
  #watcher = new Watcher(
    this.#life.signal,
    () => this.#look(),
    () => this.#glance(),
  );
  /** @type {MainText | null} The text that the state is about. */
  #rated = null;
  /** @type {Passage[]} Parts of that text, if it is about health. Until the first look they are the last view's. */
  #landmarks;
  #url;
  #show;

  /**
   * @param {string} url
   * @param {(state?: State) => void} show Without a state, it shows the last one again.
   * @param {View} [previous] The view that this one follows in the same document.
   */
  constructor(url, show, previous) {
    this.#url = url;
    this.#show = show;
    this.#landmarks = previous ? previous.#landmarks : [];
    this.#watcher.lookIn(this.#landmarks.length > 0 ? HANDOVER_MS : previous ? SETTLE_MS : 0);
    this.#glance();
  }

  /** Cancels all its work, and drops any reply still to come. */
  end() {
    this.#life.abort();
    this.#rating.abort();
  }

  /** Takes a verdict down in the same frame as the text that it was for. */
  #glance() {
    if (!haveGone(this.#landmarks)) return;
    this.#landmarks = [];
    if (this.#rated) {
      this.#rating.abort();
      this.#rated = null;
      this.#show({ name: "checking" });
      this.#watcher.lookAfterRest();
    } else {
      this.#watcher.lookIn(SETTLE_MS);
    }
  }

  async #look() {
    const { signal } = this.#life;
    let work = 0;
    const count = (/** @type {number} */ ms) => (work += ms);
    try {
      const text = await inSlices(
        readMainText((root) => this.#watcher.observe(root)),
        signal,
        count,
      );
      const change = this.#rated && (await inSlices(compareTexts(this.#rated, text), signal, count));
      signal.throwIfAborted();
      if (change === "same" && this.#rated) {
        this.#show();
      } else {
        if (change === "replaced") this.#show({ name: "checking" });
        this.#rate(text);
      }
    } catch (error) {
      if (!signal.aborted) this.#show({ name: "failed", detail: String(error) });
    }
    return work;
  }

  /** @param {MainText} text */
  async #rate(text) {
    this.#rating.abort();
    this.#rating = new AbortController();
    this.#rated = text;
    const { signal } = this.#rating;
    if (this.#life.signal.aborted) return;
    const show = (/** @type {State} */ state) => {
      if (!signal.aborted) this.#landmarks = state.health ? text.landmarks : [];
      this.#glance();
      if (!signal.aborted) this.#show(state);
    };
    try {
      show(await rateText(text, this.#url, signal, show));
    } catch (error) {
      show({ name: "failed", detail: String(error) });
    }
  }
}

/**
 * Sends the sample, and the snapshot only if the sample is about health.
 * @param {MainText} text
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {(state: State) => void} onProgress
 * @returns {Promise<State>}
 */
async function rateText({ isSignIn, sample }, url, signal, onProgress) {
  if (isSignIn) return { name: "sign_in" };
  if (!sample.trim()) return { name: "too_short" };
  const gate = await askCompanion([{ type: "gate", sample }], signal);
  if (gate.type !== "gate") return stateOf(gate);
  if (!gate.health) return { name: "not_health" };

  const snapshot = await inSlices(takeSnapshot(), signal);
  if (!snapshot) return { name: "too_large", health: true };
  const parts = snapshot.map((html) => /** @type {TabRequest} */ ({ type: "part", html }));
  const last = await askCompanion([...parts, { type: "check", url }], signal, (reply) =>
    onProgress({ ...stateOf(reply), health: true }),
  );
  return { ...stateOf(last), health: true };
}

/**
 * @param {Reply} reply
 * @returns {State}
 */
function stateOf(reply) {
  const isState = /** @returns {name is StateName} */ (/** @type {string} */ name) => Object.hasOwn(STATES, name);
  switch (reply.type) {
    case "starting":
      return { name: "starting" };
    case "report":
      // A verdict that we have no words for comes from a newer companion.
      return isState(reply.report.verdict)
        ? { name: reply.report.verdict, report: reply.report }
        : { name: "version_mismatch" };
    case "error":
      if (reply.code === "empty") return { name: "too_short" };
      // Only the companion knows which of its files is damaged.
      if (reply.code === "model_damaged") return { name: reply.code, detail: reply.message };
      return isState(reply.code) ? { name: reply.code } : { name: "failed", detail: reply.message };
    default:
      return { name: "version_mismatch" };
  }
}
