import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepAwake } from './awake';

let page: EventTarget;
let tapped: boolean;
let locks: { released: boolean }[];

const held = async () => (await new Promise(setImmediate), locks.filter((it) => !it.released));
const tap = () => ((tapped = true), page.dispatchEvent(new Event('click')));

beforeEach(() => {
  [page, tapped, locks] = [new EventTarget(), false, []];
  async function request() {
    if (!tapped) throw new DOMException('', 'NotAllowedError');
    const lock = { released: false, release: () => (lock.released = true) };
    locks.push(lock);
    return lock;
  }
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('navigator', { wakeLock: { request } });
});
afterEach(vi.unstubAllGlobals);

test('a lock that needs a tap is taken at the first, once, and again after it is lost', async () => {
  const stop = keepAwake();
  expect(await held()).toHaveLength(0);
  tap();
  tap();
  expect(await held()).toHaveLength(1);
  locks[0].released = true;
  tap();
  expect(await held()).toHaveLength(1);
  stop();
  tap();
  expect(await held()).toHaveLength(0);
});

test('a lock that comes after the page was left is given back', async () => {
  tapped = true;
  keepAwake()();
  expect([await held(), locks.length]).toEqual([[], 1]);
});
