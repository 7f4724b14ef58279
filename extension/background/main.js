// Relays tabs' questions to the companion and paints the toolbar. It keeps no state that a tab can't give again,
// so the browser may stop it at any time.

import { ask } from "./companion.js";
import { refreshToolbar } from "./toolbar.js";

// Each question has a port of its own. The port closes when the view ends or the tab does, which cancels the question.
chrome.runtime.onConnect.addListener((port) => {
  let html = "";
  port.onMessage.addListener((/** @type {TabRequest} */ request) => {
    if (request.type === "part") {
      html += request.html;
      return;
    }
    const question = request.type === "check" ? { ...request, html: html.toWellFormed() } : request;
    const cancel = ask(question, (reply) => {
      try {
        port.postMessage(reply);
      } catch {
        // The tab has just closed, and its cancellation is on the way.
      }
    });
    port.onDisconnect.addListener(cancel);
  });
  // Chromium logs an error for a page that enters the back/forward cache, unless it is read.
  port.onDisconnect.addListener(() => void chrome.runtime.lastError);
});

chrome.runtime.onMessage.addListener((message, sender) => {
  if (message === "changed" && sender.tab?.id !== undefined) refreshToolbar(sender.tab.id);
});

// This also fires for pushState, and so prompts a tab in a browser that lacks the Navigation API.
chrome.tabs.onUpdated.addListener((tabId, change) => {
  if (change.status) refreshToolbar(tabId);
});
