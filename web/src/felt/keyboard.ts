/** Attachments that make a table playable by keyboard. */

const USABLE = 'button:not([aria-disabled=true], [inert] *)';

/** The best place to carry on from: a card in hand, or failing that the table itself. */
function home(table: HTMLElement): HTMLElement | undefined {
  return [`[data-hand] ${USABLE}`, '[data-hand] button', '[tabindex]']
    .map((selector) => table.querySelector<HTMLElement>(selector))
    .find((element) => element !== null);
}

/** When the control with the focus goes, as a played card does, the focus moves to the hand. */
export function keepFocus(table: HTMLElement): () => void {
  const adrift = () => document.activeElement === document.body;
  let focused: Element | undefined;
  let byKeyboard = false;

  function note({ target }: FocusEvent) {
    focused = target as Element;
    byKeyboard = focused.matches(':focus-visible');
  }

  const watcher = new MutationObserver(() => {
    if (focused?.isConnected === false && adrift())
      home(table)?.focus({ preventScroll: !byKeyboard });
  });
  watcher.observe(table, { childList: true, subtree: true });
  table.addEventListener('focusin', note);
  // The button that dealt has just gone.
  if (adrift()) table.querySelector<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
  else if (table.contains(document.activeElement)) focused = document.activeElement!;

  return () => {
    watcher.disconnect();
    table.removeEventListener('focusin', note);
  };
}

/** Buttons side by side that run from right to left are put in the order in which they are seen. */
function fromLeft(buttons: HTMLElement[]): HTMLElement[] {
  const rows: HTMLElement[][] = [];
  for (const button of buttons) {
    const [row, parent] = [rows.at(-1), button.parentElement!];
    const turned =
      row?.[0].parentElement === parent && getComputedStyle(parent).direction === 'rtl';
    if (turned) row.unshift(button);
    else rows.push([button]);
  }
  return rows.flat();
}

/** Left and right go round the controls that can be used now. Tab also stops at the rest. */
export function stepWithArrows(table: HTMLElement): () => void {
  function step({ key, altKey, metaKey }: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by || altKey || metaKey) return;
    const stops = fromLeft([...table.querySelectorAll<HTMLElement>(`${USABLE}, button:focus`)]);
    const at = stops.indexOf(document.activeElement as HTMLElement);
    const first = table.querySelector<HTMLElement>(`[data-hand] ${USABLE}`) ?? stops.at(0);
    (at < 0 ? first : stops.at((at + by) % stops.length))?.focus();
  }

  table.addEventListener('keydown', step);
  return () => table.removeEventListener('keydown', step);
}
