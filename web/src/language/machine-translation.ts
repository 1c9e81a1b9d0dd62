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
/** The element in which each emptied node was put back. */
const homes = new WeakMap<Node, Node>();

const isFont = (node: Node | null): node is Element => node?.nodeName === 'FONT';
const isText = (node: Node): node is Text => node instanceof Text;

/** The translator's changes: adding a font, and taking out the text in that same place. */
function swapsIn(records: MutationRecord[]): Set<MutationRecord> {
  const adding = records.filter(({ addedNodes }) => [...addedNodes].some(isFont));
  const fresh = new Set<Node | null>(adding.flatMap(({ addedNodes }) => [...addedNodes]));
  const takesText = ({ target, removedNodes, previousSibling, nextSibling }: MutationRecord) =>
    [...removedNodes].some(isText) &&
    (fresh.has(previousSibling) ||
      fresh.has(nextSibling) ||
      adding.some((add) => add.target === target && add.previousSibling === previousSibling));
  return new Set(records.filter((record) => adding.includes(record) || takesText(record)));
}

function putBack({ target, addedNodes, removedNodes, nextSibling }: MutationRecord): void {
  const swap = swaps.get(target) ?? { words: new Map(), fonts: new Set() };
  swaps.set(target, swap);
  const fonts = [...addedNodes].filter(isFont);
  for (const font of fonts) swap.fonts.add(font);
  const next = fonts.length ? fonts.at(-1)!.nextSibling : nextSibling;
  for (const text of [...removedNodes].filter(isText)) {
    if (swap.words.has(text) || text.parentNode === target) continue;
    text.replaceWith(text.cloneNode()); // in case it was moved into the translation
    swap.words.set(text, text.data);
    homes.set(text, target);
    text.data = '';
    target.insertBefore(text, next?.parentNode === target ? next : null);
  }
}

/** Take note of any other change, and return the element that it was in. */
function noteChange({ target, addedNodes, removedNodes }: MutationRecord): Node {
  const element = homes.get(target) ?? (isText(target) ? target.parentNode : null) ?? target;
  const words = swaps.get(element)?.words;
  if (isText(target)) words?.delete(target);
  // "Show original" may bring copies of the words, which nothing would update.
  else if (words && [...removedNodes].some(isFont))
    for (const text of [...addedNodes].filter(isText)) if (!words.has(text)) text.remove();
  return element;
}

function untranslate(element: Node): void {
  const swap = swaps.get(element);
  swaps.delete(element);
  swap?.fonts.forEach((font) => font.remove());
  swap?.words.forEach((words, text) => (text.data = words));
}

/** Keep the page up to date while a translator is at work on it. */
export function surviveTranslation(): void {
  const observer = new MutationObserver((records) => {
    const theirs = swapsIn(records);
    const others = records.filter((record) => !theirs.has(record));
    others.map(noteChange).forEach(untranslate);
    // Last first, so that each node's neighbour is back in its place before it.
    [...theirs].reverse().forEach(putBack);
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
