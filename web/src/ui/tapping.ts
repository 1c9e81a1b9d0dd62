const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 24;

const buttonOf = ({ target }: MouseEvent) => (target as Element).closest('button');
const lookOf = (click: MouseEvent) =>
  `${buttonOf(click)?.className} ${buttonOf(click)?.textContent}`;

/**
 * An attachment for buttons that move what is under the finger, or that add or take away each time.
 * The second half of a double tap on one then does nothing, whatever it lands on.
 */
export function singleTaps(node: HTMLElement): () => void {
  function note(first: MouseEvent) {
    // A click that came from a key has no count, and no place.
    if (!first.detail || !buttonOf(first)) return;
    const look = lookOf(first);
    const stop = () => window.removeEventListener('click', swallow, { capture: true });
    function swallow(next: MouseEvent) {
      const apart = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
      // A browser counts a mouse's clicks, but not always a finger's.
      const double = next.detail > 1 || matchMedia('(pointer: coarse)').matches;
      if (!next.detail || apart > SAME_SPOT_PX || !(double || lookOf(next) === look)) return stop();
      next.preventDefault();
      next.stopImmediatePropagation();
    }
    window.addEventListener('click', swallow, { capture: true });
    setTimeout(stop, DOUBLE_TAP_MS);
  }
  node.addEventListener('click', note);
  return () => node.removeEventListener('click', note);
}
