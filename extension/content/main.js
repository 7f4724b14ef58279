// Holds the tab's state, and starts a new view whenever the address changes.
// Content scripts can't be modules, so each lists what it takes from the others under `global`.
/* global STATES, BADGE_TAG, faceOf, View, Badge */

const READABLE_TYPES = new Set(["text/html", "application/xhtml+xml"]);

/** @type {State} */
let tabState = { name: "unsupported" };
/** @type {View | undefined} */
let currentView;
let currentAddress = "";
/** @type {Badge | undefined} */
let badge;

/** A jump within the page is the same view, so the fragment is left out. */
function pageAddress() {
  return location.origin + location.pathname + location.search;
}

/** @param {State} [state] */
function showState(state = tabState) {
  // A script lives on after its extension is disabled or reloaded, and has nobody to speak for.
  if (!chrome.runtime?.id) {
    currentView?.end();
    badge?.remove();
    return;
  }
  if (state !== tabState) {
    // If a retry fails at the gate, the page is still the health page that it was.
    tabState = STATES[state.name].kind === "problem" ? { health: tabState.health, ...state } : state;
    chrome.runtime.sendMessage("changed").catch(() => {});
  }
  if (tabState.health && STATES[tabState.name].kind !== "unrated" && tabState.name !== "missing") {
    badge ??= new Badge(retry);
    badge.show(tabState);
  } else {
    badge?.remove();
  }
}

/**
 * @param {State} state What to show meanwhile.
 * @param {View} [previous]
 */
function startView(state, previous) {
  currentView?.end();
  currentAddress = pageAddress();
  currentView = new View(currentAddress, (next) => followAddress() || showState(next), previous);
  showState(state);
}

/** @returns {boolean} Whether the address had changed. */
function followAddress() {
  if (!currentView || pageAddress() === currentAddress) return false;
  badge?.reset();
  startView({ name: "checking" }, currentView);
  return true;
}

function retry() {
  if (STATES[tabState.name].kind === "problem") startView({ name: "checking", health: tabState.health });
}

chrome.runtime.onMessage.addListener((message, _sender, respond) => {
  followAddress();
  if (message === "retry") retry();
  respond(/** @satisfies {TabStatus} */ ({ state: tabState, face: faceOf(tabState) }));
});

if (READABLE_TYPES.has(document.contentType)) {
  // Firefox runs this script again in open tabs when the extension is reloaded.
  document.querySelector(BADGE_TAG)?.remove();
  startView({ name: "checking" });

  window.navigation?.addEventListener("currententrychange", followAddress);
  addEventListener("popstate", followAddress);
  addEventListener("pagehide", (event) => {
    if (!event.isTrusted) return;
    currentView?.end();
    showState({ name: "checking" });
  });
  addEventListener("pageshow", (event) => {
    if (event.isTrusted && event.persisted) startView({ name: "checking" });
  });
  // Someone who comes back from running `wellread setup` shouldn't have to ask.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && tabState.name !== "too_large") retry();
  });
}
