// A stand-in for a browser's translator, which needs a network. It translates into capitals.

/**
 * Runs in the page. Translates it, and then each new text, until `showOriginal()` is called there.
 * `swap` and `restore` choose among the ways of putting a <font> in and taking it out.
 */
export function startTranslator({ swap, restore }) {
  const app = document.getElementById("app");
  const swapped = [];

  const SWAPS = {
    replace: (text, font) => text.parentNode.replaceChild(font, text),
    insert: (text, font) => {
      text.before(font);
      text.remove();
    },
  };
  const RESTORES = {
    node: ({ font, text }) => font.replaceWith(text),
    copy: ({ font, data }) => font.replaceWith(data),
    remove: ({ font }) => font.remove(),
  };

  const translate = () => {
    const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.isConnected || !text.data.trim() || text.parentElement.closest("font")) continue;
      while (swap === "join" && text.nextSibling instanceof Text) {
        text.appendData(text.nextSibling.data);
        text.nextSibling.remove();
      }
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
      swapped.push({ font, text, data: text.data });
      (SWAPS[swap] ?? SWAPS.replace)(text, font);
    }
  };

  let timer;
  const observer = new MutationObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(translate);
  });
  observer.observe(app, { subtree: true, childList: true, characterData: true });
  translate();

  window.showOriginal = () => {
    observer.disconnect();
    clearTimeout(timer);
    swapped.forEach(RESTORES[restore]);
  };
}
