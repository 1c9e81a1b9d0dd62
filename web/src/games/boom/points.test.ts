import { expect, test } from 'vitest';
import type { News } from '../../protocol';
import { lastPoints } from './points';

const boom = { kind: 'boom', seat: 0, amount: 15 };
const lead = (seat: number) => ({ kind: 'lead', seat, amount: 5 });
const out = (seat: number) => ({ kind: 'out', seat, amount: 25 });

test.each([
  ['a number', [{ kind: 'play', seat: 0, amount: 3 }, out(0)], 0],
  ['a Boom', [boom, out(0)], 15],
  ['the lead after their own Boom', [boom, lead(0), out(0)], 15],
  ['the lead after a Boom by someone else', [boom, lead(1), out(1)], 0],
])('going out with %s', (_, news, forBoom) => {
  expect(lastPoints(news as News[])).toEqual({ forBoom, forOut: 25 });
});
