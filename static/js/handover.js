// Carries saves from a frame to a tab that it has opened. The two have one origin, but a browser
// that partitions storage gives each its own.

const ASKING = "panoply:saves?";
const ASKING_MILLISECONDS = 100;

/**
 * Resolves to the first message that the other window sends from this origin.
 * @param {Window} other
 * @returns {Promise<unknown>}
 */
function messageFrom(other) {
  return new Promise((resolve) => {
    const hear = (/** @type {MessageEvent} */ event) => {
      if (event.source !== other || event.origin !== origin) return;
      removeEventListener("message", hear);
      resolve(event.data);
    };
    addEventListener("message", hear);
  });
}

/**
 * For the frame: answers the tab, once that has started.
 * @param {Window} tab
 * @param {...string} texts A backup, then the files of its rulesets.
 */
export async function give(tab, ...texts) {
  if ((await messageFrom(tab)) === ASKING) tab.postMessage(texts, origin);
}

/** For the tab: resolves to those texts. The frame may not be listening yet, so it asks until it is answered. */
export async function take() {
  // A reload must not ask again.
  window.name = "";
  const frame = opener;
  if (!frame) return [];
  const timer = setInterval(() => (frame.closed ? clearInterval(timer) : frame.postMessage(ASKING, origin)), ASKING_MILLISECONDS);
  const texts = await messageFrom(frame);
  clearInterval(timer);
  return texts;
}
