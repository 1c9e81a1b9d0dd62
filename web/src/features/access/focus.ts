/** When whatever had the focus goes, a keyboard or screen reader is thrown to the top of the page. */

/** Things that lie over the page for a while, and hand the focus back when they go. */
const COVERS = 'dialog, section[tabindex]';

function canFocus(element: Element | null | undefined): element is HTMLElement {
  return !!element?.getClientRects().length && !element.closest('[inert], :disabled');
}

/**
 * Catch the focus whenever it is dropped: back to where it was before a cover, or else to the
 * page's main part. It waits a frame, so that a component with a better place for it goes first.
 */
export function keepFocus(): void {
  let last: Element | undefined;
  let beneath: Element | undefined;
  let frame = 0;

  function mend() {
    const active = document.activeElement;
    const dropped = active === document.body || active?.closest('[inert]');
    if (!dropped || !last || canFocus(last)) return;
    const sheet = document.querySelector('dialog[open]');
    const place = [sheet, beneath, ...document.querySelectorAll('main')].find(canFocus);
    if (place?.matches('main')) place.tabIndex = -1;
    place?.focus({ preventScroll: true });
  }

  addEventListener('focusin', ({ target }) => {
    last = target as Element;
    if (!last.closest(COVERS)) beneath = last;
  });

  new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(mend);
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['inert', 'disabled', 'open'],
  });
}
