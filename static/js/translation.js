// Lets Yew and a browser's translator share the page. The translator swaps text nodes for <font>
// elements, while Yew goes on writing to those nodes and inserting before them. So they are put
// back, emptied, beside their translation. When anything else changes among their parent's children,
// the translation is out of date: it goes, the text returns, and the translator can start again.
{
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const fonts = app.getElementsByTagName("font");
  /** @type {WeakMap<Element, Map<Text, string>>} What each emptied node said, by parent. */
  const emptied = new WeakMap();
  let everTranslated = false;

  const isFont = (/** @type {Node} */ node) => node.nodeName === "FONT";
  const isText = (/** @type {Node} */ node) => node instanceof Text;

  /**
   * Undoes the translator's removals, the last first, so that each node finds its old neighbour.
   * @param {Element} parent
   * @param {MutationRecord[]} changes
   * @param {Map<Node, string>} overwritten
   * @param {Text[]} copies
   */
  const putBack = (parent, changes, overwritten, copies) => {
    const texts = emptied.get(parent) ?? new Map();
    emptied.set(parent, texts);
    for (const { removedNodes, nextSibling } of changes.reverse()) {
      for (const text of [...removedNodes].filter(isText)) {
        if (copies.includes(text)) continue;
        // A translator may join neighbouring nodes into the first, before it replaces that one.
        if (!texts.has(text)) texts.set(text, overwritten.get(text) ?? text.data);
        parent.insertBefore(text, nextSibling?.parentNode === parent ? nextSibling : null);
        text.data = "";
      }
    }
  };

  /**
   * @param {Element} parent
   * @param {Map<Node, string>} overwritten
   */
  const dropTranslation = (parent, overwritten) => {
    for (const font of [...parent.children].filter(isFont)) font.remove();
    for (const [text, data] of emptied.get(parent) ?? []) if (!overwritten.has(text)) text.data = data;
    emptied.delete(parent);
  };

  const observer = new MutationObserver((records) => {
    everTranslated ||= fonts.length > 0;
    if (!everTranslated) return;

    /** @type {Map<Node, string>} What each node that was written to said before. */
    const overwritten = new Map();
    /** @type {Map<Element, MutationRecord[]>} */
    const byParent = new Map();
    for (const record of records) {
      const { target, oldValue } = record;
      if (oldValue !== null && !overwritten.has(target)) overwritten.set(target, oldValue);
      const parent = target instanceof Element ? target : target.parentElement;
      if (!parent || isFont(parent)) continue;
      if (!byParent.has(parent)) byParent.set(parent, []);
      byParent.get(parent)?.push(record);
    }

    for (const [parent, changes] of byParent) {
      const added = changes.flatMap((change) => [...change.addedNodes]);
      // "Show original" may put new nodes in the fonts' place, which Yew would never update.
      const restoring = changes.some((change) => [...change.removedNodes].some(isFont));
      const copies = restoring ? added.filter(isText).filter((text) => !emptied.get(parent)?.has(text)) : [];
      if (added.some(isFont)) putBack(parent, changes, overwritten, copies);
      else if (emptied.has(parent)) dropTranslation(parent, overwritten);
      for (const copy of copies) copy.remove();
    }
    // The changes above are neither Yew's nor the translator's.
    observer.takeRecords();
  });
  observer.observe(app, { subtree: true, childList: true, characterDataOldValue: true });
}
