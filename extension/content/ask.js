// Puts one question to the companion, by way of the background.
/* global inSlices */
/* exported askCompanion */

/**
 * @param {TabRequest[]} requests
 * @param {AbortSignal} signal Cancels the question.
 * @param {(reply: Reply) => void} [onProgress] Is given every reply but the last.
 * @returns {Promise<Reply>} The last reply.
 */
async function askCompanion(requests, signal, onProgress) {
  const reply = await askOnce(requests, signal, onProgress);
  // The host exits when it is idle and the browser stops the background, so one lost link is no failure.
  return reply.type === "error" && reply.code === "disconnected" ? askOnce(requests, signal, onProgress) : reply;
}

/** @type {typeof askCompanion} */
async function askOnce(requests, signal, onProgress) {
  signal.throwIfAborted();
  const port = chrome.runtime.connect();
  /** @type {PromiseWithResolvers<Reply>} */
  const { promise, resolve, reject } = Promise.withResolvers();
  const answered = new AbortController();
  const open = AbortSignal.any([signal, answered.signal]);
  const cancel = () => reject(signal.reason);
  /** @param {unknown} cause */
  const lose = (cause) => resolve({ type: "error", code: "disconnected", message: String(cause ?? "") });

  signal.addEventListener("abort", cancel);
  port.onDisconnect.addListener(() => lose(chrome.runtime.lastError?.message));
  port.onMessage.addListener((/** @type {Reply} */ reply) => {
    if (open.aborted) return;
    if (reply.type === "starting" || (reply.type === "report" && !reply.report.final)) onProgress?.(reply);
    else resolve(reply);
  });
  inSlices(postEach(port, requests), open).catch(lose);
  try {
    return await promise;
  } finally {
    signal.removeEventListener("abort", cancel);
    answered.abort();
    port.disconnect();
  }
}

/**
 * @param {chrome.runtime.Port} port
 * @param {TabRequest[]} requests
 * @returns {Sliceable<void>}
 */
function* postEach(port, requests) {
  for (const request of requests) yield port.postMessage(request);
}
