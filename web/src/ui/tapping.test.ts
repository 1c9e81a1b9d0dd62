import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { singleTaps } from './tapping';

let button: EventTarget;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', Object.assign(new EventTarget(), { closest: () => null }));
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  button = Object.assign(new EventTarget(), { closest: () => button });
  singleTaps(button as HTMLElement);
});
afterEach(() => vi.useRealTimers());

/** Whether a click gets past the window to the button. */
function click(clientY: number, detail = 1) {
  const event = () =>
    Object.assign(new Event('click', { cancelable: true }), { clientX: 0, clientY, detail });
  return window.dispatchEvent(event()) && button.dispatchEvent(event());
}

test('a double tap acts once, even from an unsteady hand', () => {
  expect(click(100)).toBe(true);
  vi.advanceTimersByTime(300);
  expect(click(115)).toBe(false);
  vi.advanceTimersByTime(101);
  expect(click(100)).toBe(true);
});

test('a quick tap on the next row acts, and so does every press of a key', () => {
  expect([click(100), click(144), click(0, 0), click(0, 0)]).toEqual([true, true, true, true]);
});

test('a mouse’s quick second click acts on another button, unless it is a double click', () => {
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  Object.assign(button, { textContent: 'Offer seat' });
  expect([click(100), click(100), click(100, 2)]).toEqual([true, true, false]);
});
