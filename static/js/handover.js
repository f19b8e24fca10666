// Carries saves from a frame to a tab that it has opened. The two have one origin, but a browser
// that partitions storage gives each its own.
//
// They know each other by the random name that the frame gave the tab.

const ASKING_MILLISECONDS = 100;

/**
 * Resolves to the first message from this origin that bears the name.
 * @param {string} tabName
 * @returns {Promise<MessageEvent>}
 */
function messageAbout(tabName) {
  return new Promise((resolve) => {
    const hear = (/** @type {MessageEvent} */ event) => {
      if (event.origin !== origin || event.data?.tabName !== tabName) return;
      removeEventListener("message", hear);
      resolve(event);
    };
    addEventListener("message", hear);
  });
}

/**
 * For the frame: answers the tab, once that has started.
 * @param {string} tabName
 * @param {...string} texts A backup, then the files of its rulesets.
 */
export async function give(tabName, ...texts) {
  const { source } = await messageAbout(tabName);
  source?.postMessage({ tabName, texts }, { targetOrigin: origin });
}

/** For the tab: resolves to those texts. The frame may not be listening yet, so it asks until it is answered. */
export async function take() {
  const tabName = window.name;
  // If `postMessage` were a tail call, WebKit would give the message the wrong source.
  const ask = () => {
    if (opener && !opener.closed) opener.postMessage({ tabName }, origin);
    else clearInterval(timer);
  };
  const timer = setInterval(ask, ASKING_MILLISECONDS);
  const { data } = await messageAbout(tabName);
  clearInterval(timer);
  // A reload must not ask again.
  window.name = "";
  return data.texts;
}
