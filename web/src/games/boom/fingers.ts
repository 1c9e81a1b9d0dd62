import { on } from 'svelte/events';

/**
 * An attachment that presses a button as soon as a finger lands on it. A browser makes no click
 * while a second finger is on the screen.
 */
export function takesEveryFinger(area: HTMLElement): () => void {
  const pressed = (event: Event) => (event.target as Element).closest('button');
  const stops = [
    on(area, 'pointerdown', (event) => event.pointerType === 'touch' && pressed(event)?.click()),
    // So that neither a click of the browser's own follows, nor a pinch between two fingers.
    on(area, 'touchstart', (event) => pressed(event) && event.preventDefault(), { passive: false }),
  ];
  return () => stops.forEach((stop) => stop());
}
