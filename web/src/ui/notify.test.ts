import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { notices, notify } from './notify.svelte';

const onShow = () => notices().map(({ text }) => text);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.runAllTimers().useRealTimers());

test('an answer to a tap and word from the table each have their full time', () => {
  notify('Link copied.');
  vi.advanceTimersByTime(1000);
  notify('You are now the host.', 'table');
  expect(onShow()).toEqual(['Link copied.', 'You are now the host.']);
  vi.advanceTimersByTime(2000);
  expect(onShow()).toEqual(['You are now the host.']);
  vi.advanceTimersByTime(1000);
  expect(onShow()).toEqual([]);
});

test('an answer replaces the last answer, and outlasts it', () => {
  notify('You need a 4.');
  vi.advanceTimersByTime(2000);
  notify('You need a 3.');
  expect(onShow()).toEqual(['You need a 3.']);
  vi.advanceTimersByTime(2000);
  expect(onShow()).toEqual(['You need a 3.']);
});
