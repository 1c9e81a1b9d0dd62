import { expect, test } from 'vitest';
import type { Player } from './game';
import { idOf } from './identity';
import same from './same-id.json';

test('a game has the id that a server gives it, whose tests read the same file', () => {
  expect(idOf(same.record, same.players as Player[])).toBe(same.id);
});
