// Shows the active tab's state, and follows it while the popup is open.
/* global PANEL_STYLES, say, make, drawPanel */

export {};

const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });

/**
 * @param {"status" | "retry"} message
 * @returns {Promise<TabStatus | undefined>} Nothing answers on a page without our content script.
 */
async function tell(message) {
  if (tab?.id === undefined) return undefined;
  return chrome.tabs.sendMessage(tab.id, message, { frameId: 0 }).catch(() => undefined);
}

async function refresh() {
  const status = await tell("status");
  const panel = drawPanel(status?.state ?? { name: "unsupported" }, () => tell("retry"));
  document.querySelector("main")?.replaceChildren(panel);
}

document.documentElement.lang = say("language");
document.head.append(make("style", {}, PANEL_STYLES));
chrome.runtime.onMessage.addListener((message, sender) => {
  if (message === "changed" && sender.tab?.id === tab?.id) refresh();
});
refresh();
