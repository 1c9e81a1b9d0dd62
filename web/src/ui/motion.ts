/** Motion is decoration: the page is already in its new state, and takes taps throughout. */
import { MediaQuery } from 'svelte/reactivity';
import { settings } from '../device/settings.svelte';

/** How long a blind flip is shown before anything tells what came of it. */
export const FLIP_MS = 1000;

type Maybe<T> = T | null | undefined;

const deviceIsStill = new MediaQuery('prefers-reduced-motion: reduce');

/** By this device's wish or the player's. In CSS, the root then has `data-still`. */
export function reducedMotion(): boolean {
  return settings.motion === 'reduced' || deviceIsStill.current;
}

function boxOf(place: Element | DOMRect): DOMRect {
  return place instanceof Element ? place.getBoundingClientRect() : place;
}

/** The transform that puts something laid out at `home` over the middle of `place`. */
function over(home: DOMRect, place: DOMRect): string {
  const x = place.x + place.width / 2 - (home.x + home.width / 2);
  const y = place.y + place.height / 2 - (home.y + home.height / 2);
  const scale = Math.min(place.width / home.width, place.height / home.height, 1.5);
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

export interface Flight {
  /** Where the card starts; by default, where it is now. */
  from?: Maybe<Element | DOMRect>;
  /** Where the card lands; by default, where it is now. */
  to?: Maybe<Element | DOMRect>;
  delay?: number;
  duration?: number;
}

/**
 * Fly a copy of `card` across the table, above everything else. Resolves when it lands.
 *
 * `fly(top, { from: seat })` brings in a card that is already drawn in its new place, and hides
 * it until the copy lands. `fly(deck, { to: seat })` sends a copy away and leaves the original.
 */
export async function fly(card: Maybe<Element>, flight: Flight): Promise<void> {
  if (!card || reducedMotion()) return;
  const { from, to, delay = 0, duration = 320 } = flight;
  const home = boxOf(card);
  if (!home.width || !(from || to)) return;

  const copy = document.createElement('div');
  copy.inert = true;
  copy.append((card.querySelector('svg.card') ?? card).cloneNode(true));
  copy.style.cssText = `position: fixed; z-index: 20; pointer-events: none; opacity: 0;
    left: ${home.x}px; top: ${home.y}px; --card-width: ${Math.min(home.width, home.height / 1.4)}px`;
  document.body.append(copy);

  if (!to) card.animate({ opacity: [0, 0] }, delay + duration);
  const transform = [over(home, boxOf(from ?? home)), over(home, boxOf(to ?? home))];
  const timing = { delay, duration, easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)' };
  await Promise.allSettled([copy.animate({ transform, opacity: [1, 1] }, timing).finished]);
  copy.remove();
}

/** A shake of the head, for a tap that does nothing. */
export function shake(element: Maybe<Element>): void {
  if (!reducedMotion()) element?.animate({ rotate: ['0deg', '-5deg', '4deg', '0deg'] }, 240);
}

/** A quick swell, for something that has just changed. */
export function pop(element: Maybe<Element>): void {
  if (!reducedMotion()) element?.animate({ scale: [1, 1.2, 1] }, 260);
}
