import { expect, test } from 'vitest';
import type { News } from '../../protocol';
import type { GameState } from '../../felt/game';
import { Narrator, untold } from './aloud';

let n = 0;
const did = (kind: string, text: string) => ({ n: ++n, kind, text }) as News;
const ANN_AND_BEN = [{ name: 'Ann' }, { name: 'Ben' }];

/** Ann's state. */
function at(game: string, view: object, news: News[] = [], more = {}, table = {}): GameState {
  return {
    table: { code: 'A', game, seats: ANN_AND_BEN, ...table },
    view: { game, seat: 0, moves: 0, ...view },
    you: { seat: 0 },
    legal: 'turn' in view && view.turn === 0 ? ['a move'] : [],
    news,
    ...more,
  } as GameState;
}

const countdown = (view: object, ...rest: [News[]?, object?, object?]) =>
  at('countdown', { piles: [['8'], ['2']], covered: null, ...view }, ...rest);

function heard(...states: GameState[]): string[] {
  const narrator = new Narrator();
  return states.map((now) => narrator.lineFor(now, now.news, false).text);
}

test('a turn of Countdown is read whole, and the draw that was chosen is not asked for', () => {
  const discarded = { turn: 0, covered: 0, moves: 1 };
  expect(
    heard(
      countdown({ turn: 0 }),
      countdown(discarded, [did('discard', 'You discarded.')]),
      countdown(discarded),
      countdown({ turn: 1, moves: 2 }, [did('draw', 'You drew.')]),
      countdown({ turn: 1, moves: 2 }),
    ),
  ).toEqual([
    'Your turn. Left pile 8, right pile 2.',
    '',
    '',
    'You discarded. You drew. It is Ben’s turn.',
    '',
  ]);
  // After a reload in mid-turn, it has yet to be chosen.
  expect(heard(countdown(discarded))).toEqual(['Your turn. Draw a card.']);
});

test('a round’s result is read, and the game’s is left to its sheet', () => {
  const news = [did('countdown', 'Called!'), did('hand', 'Held.'), did('reveal', 'Scored.')];
  const result = countdown({ turn: null }, [...news, did('win', 'Won!')], { over: true });
  expect(heard(countdown({ turn: 1 }), result)[1]).toBe('Called! Scored.');
});

test('a live race is silent until its hand ends', () => {
  const [played, out] = [did('play', 'Played.'), did('out', 'Ben ran out.')];
  const rest = { wait: { kind: 'results' } };
  expect(heard(at('boom', {}, [played]), at('boom', {}, [out], rest))).toEqual([
    '',
    'Ben ran out.',
  ]);
});

test('in a paced race, the room cannot hear who is able to play', () => {
  const [able, unable] = [['2'], []].map((legal) =>
    heard(at('boom', { wanted: [2, 4] }, [], { legal }, { paced: true })),
  );
  expect(able).toEqual(unable);
  expect(able[0]).toContain('2');
});

test('a break is read, and then whose turn it is', () => {
  const playing = () => countdown({ turn: 1 });
  const [, halted, resumed] = heard(
    playing(),
    countdown({ turn: 1 }, [], {}, { break_by: 'Ben' }),
    playing(),
  );
  expect(halted).toBe('Ben called a break.');
  expect(resumed).toMatch(/^.+ It is Ben’s turn\.$/);
});

test('a flip’s result waits until the table shows it', () => {
  const narrator = new Narrator();
  const now = at('kaboom', { turn: 1 }, [did('flip', 'Flipped.'), did('pickup', 'Picked up.')]);
  expect(narrator.lineFor(now, now.news, true).text).toBe('');
  expect(narrator.lineFor(now, now.news, false).text).toBe('Flipped. Picked up. It is Ben’s turn.');
});

test('news that leaves the turn as it was does not cut it short', () => {
  const narrator = new Narrator();
  const cuts = [1, 1, 0].map(
    (turn) => narrator.lineFor(countdown({ turn }, [did('seat', 'Sat.')]), [], false).cuts,
  );
  expect(cuts).toEqual([true, false, true]);
});

test('a second go is asked for again, though in the same words', () => {
  const again = countdown({ turn: 0 }, [{ ...did('draw', 'You drew.'), seat: 0 }]);
  expect(heard(countdown({ turn: 0 }), again)[1]).toMatch(/^You drew\. Your turn\./);
});

test('a shared device reads the news once, whichever screen is up, and names the player', () => {
  const seats = [{ name: 'Ann' }, { name: 'Ben', shares_with: 0 }];
  const now = countdown({ turn: 0 }, [did('draw', 'Ben drew.')], {}, { seats });
  expect(untold(now, now.news)).toEqual(['Ben drew.']);
  expect(heard(now)).toEqual(['It is Ann’s turn. Left pile 8, right pile 2.']);
});
