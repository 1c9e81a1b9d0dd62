/**
 * A browser's translator swaps each text node for a `<font>` of its own. Svelte would go on updating
 * the node that was taken out, and the page would freeze.
 *
 * So each such node is put back, empty, beside its translation. When anything in that element next
 * changes, it gets its own words again, and the translator starts on them afresh.
 */

interface Swap {
  words: Map<Text, string>;
  fonts: Set<Element>;
}

const swaps = new WeakMap<Node, Swap>();

const isFont = (node: Node): node is Element => node.nodeName === 'FONT';
const isText = (node: Node): node is Text => node instanceof Text;

function putBack({ target, addedNodes, removedNodes, nextSibling }: MutationRecord): void {
  const swap = swaps.get(target) ?? { words: new Map(), fonts: new Set() };
  swaps.set(target, swap);
  for (const font of [...addedNodes].filter(isFont)) swap.fonts.add(font);
  for (const text of [...removedNodes].filter(isText)) {
    if (swap.words.has(text) || text.parentNode === target) continue;
    text.replaceWith(text.cloneNode()); // in case it was moved into the translation
    swap.words.set(text, text.data);
    text.data = '';
    target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

function untranslate(element: Node): void {
  const swap = swaps.get(element);
  swaps.delete(element);
  swap?.fonts.forEach((font) => font.remove());
  swap?.words.forEach((words, text) => (text.data = words));
}

/** Keep the page up to date while a translator is at work on it. */
export function bearTranslation(): void {
  const observer = new MutationObserver((records) => {
    const swapping = records.filter(({ addedNodes }) => [...addedNodes].some(isFont));
    const translated = new Set(swapping.map(({ target }) => target));
    const changed = new Set<Node>();
    // Last first, so that each node's neighbour is back in its place before it.
    for (const record of records.reverse()) {
      const { target, addedNodes, removedNodes } = record;
      if (translated.has(target)) putBack(record);
      else if (isText(target)) {
        if (!target.parentNode) continue;
        swaps.get(target.parentNode)?.words.delete(target);
        changed.add(target.parentNode);
      } else if (swaps.has(target)) {
        // "Show original" may bring copies of the words, which nothing would update.
        if ([...removedNodes].some(isFont))
          for (const text of [...addedNodes].filter(isText))
            if (!swaps.get(target)!.words.has(text)) text.remove();
        changed.add(target);
      }
    }
    changed.forEach(untranslate);
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
