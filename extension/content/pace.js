// Spreads reading over short tasks, and holds it while the tab is hidden or the user is typing.
/* exported inSlices */

// Half a frame at 60 Hz.
const SLICE_MS = 8;
// Longer than the gap between two keys, even for a slow typist.
const TYPING_PAUSE_MS = 1500;

let typingUntil = 0;
addEventListener(
  "input",
  (event) => {
    if (event.isTrusted) typingUntil = performance.now() + TYPING_PAUSE_MS;
  },
  { capture: true, passive: true },
);

/**
 * @template Result
 * @param {Sliceable<Result>} work
 * @param {AbortSignal} signal
 * @param {(ms: number) => void} [onSlice] Is told how long each slice took.
 * @returns {Promise<Result>}
 */
async function inSlices(work, signal, onSlice) {
  for (;;) {
    await nextTurn();
    signal.throwIfAborted();
    const start = performance.now();
    let step = work.next();
    while (!step.done && performance.now() - start < SLICE_MS) step = work.next();
    onSlice?.(performance.now() - start);
    if (step.done) return step.value;
  }
}

async function nextTurn() {
  do {
    // Just after a frame the layout is up to date, so measuring doesn't force one. A hidden tab has no frames.
    await new Promise((resolve) => requestAnimationFrame(resolve));
    await new Promise((resolve) => setTimeout(resolve, typingUntil - performance.now()));
  } while (document.hidden || performance.now() < typingUntil);
}
