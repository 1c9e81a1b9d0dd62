const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 24;

/**
 * An attachment for buttons that move what is under the finger, or that add or take away each time.
 * The second half of a double tap on one then does nothing, whatever it lands on.
 */
export function singleTaps(node: HTMLElement): () => void {
  function note(first: MouseEvent) {
    // A click that came from a key has no count, and no place.
    if (!first.detail || !(first.target as Element).closest('button')) return;
    const swallow = (next: MouseEvent) => {
      const apart = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
      if (!next.detail || apart > SAME_SPOT_PX) return;
      next.preventDefault();
      next.stopImmediatePropagation();
    };
    window.addEventListener('click', swallow, { capture: true });
    setTimeout(
      () => window.removeEventListener('click', swallow, { capture: true }),
      DOUBLE_TAP_MS,
    );
  }
  node.addEventListener('click', note);
  return () => node.removeEventListener('click', note);
}
