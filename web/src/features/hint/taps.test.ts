/** Each hint is read as a player would read it, and carried out with the table's own logic. */
import { expect, test } from 'vitest';
import { movesOf } from '../../../build/moves-for-tests';
import { cardName } from '../../ui/art/faces';
import { partsOf } from '../../games';
import { moveOf } from '../../games/boom/slots';
import { drawOf, groupsOf, mostOf, PILES, turnsOf, type Source } from '../../games/countdown/turn';
import { identify, stacksOf, type Held } from '../../games/kaboom/hand';
import { among, playOf, playsOf, step, tap } from '../../games/kaboom/selection';
import type { KaboomView, View } from '../../protocol';

const MOVES = { boom: movesOf('boom'), countdown: movesOf('countdown'), kaboom: movesOf('kaboom') };

function inTaps(view: View, move: string, then: string[]) {
  const [first, second] = MOVES[view.game].named(move, ...then);
  return partsOf(view.game).inTaps(view, first, second);
}

const COUNTDOWN_HANDS = ['0 3 3 7 10 10 10', '3 3 3', '1 2'].map((hand) => hand.split(' '));
const TOPS = [[], ['3'], ['3', '10']];

function discardsOf(hand: string[], piles: string[][]): string[] {
  return groupsOf(hand).flatMap(({ card, count }) => {
    const cards = `${card} `.repeat(Math.min(count, hand.length - 1));
    return PILES.filter((_, at) => piles[1 - at].length).map((pile) => `discard ${cards}${pile}`);
  });
}

function obeyCountdown(taps: string, hand: string[], piles: string[][], texts: string[]) {
  const legal = MOVES.countdown.named(...texts);
  const [, card, from, button] = /^Tap your (\d+)s?, then (.+), then (.+)\.$/.exec(taps)!;
  const group = groupsOf(hand).find((each) => each.card === card)!;
  const named = (pile: number) => `the ${piles[pile].at(-1)} on the ${PILES[pile]}`;
  const at = ['the deck', `${named(0)} pile`, `${named(1)} pile`].indexOf(from);
  const source = (['deck', 0, 1] as Source[])[at];
  const cards = { card, count: mostOf(legal, group) };
  const turns = turnsOf(legal, cards, source);
  const label = (cover: number) =>
    turns.length > 1 ? `the button “Cover ${named(cover)}”` : 'Discard';
  const discard = turns.find(({ place }) => label(place!) === button)!;
  return [discard.text, drawOf(MOVES.countdown.all, source)!.text];
}

test.each(COUNTDOWN_HANDS)('obeying a Countdown hint makes its very turn: %s %s', (...hand) => {
  for (const piles of TOPS.flatMap((left) => TOPS.map((right) => [left, right]))) {
    const legal = discardsOf(hand, piles);
    for (const move of legal) {
      for (const draw of ['draw deck', 'draw discard']) {
        const { taps } = inTaps({ game: 'countdown', piles } as View, move, [draw]);
        expect(obeyCountdown(taps, hand, piles, legal)).toEqual([move, draw]);
      }
    }
  }
});

function obeyKaboom(taps: string, { hand: cards, powers }: KaboomView): string {
  const hand = identify(cards);
  let picked: Held[] = [];
  let named: string | null = null;
  for (const [, what] of taps.matchAll(/Tap (.+?)\./g)) {
    const [first, second, third] = what.split(' ');
    if (first === '+' || first === '−') {
      for (let times = +second || 1; times; times--) {
        picked = step(picked, first === '+' ? 1 : -1, hand, powers)!;
      }
    } else if (second === 'round') {
      named = third;
    } else if (first !== 'Play') {
      const stack = stacksOf(hand).find(
        (held) => cardName(held[0].card) === second && among(held, picked).length < held.length,
      );
      picked = tap(picked, stack!, hand, powers);
    }
  }
  const play = playOf(picked, named, powers);
  return playsOf(play.cards, MOVES.kaboom.all).find((it) => it.wild_as === play.wild_as)!.text;
}

test.each([
  ['wild', '3 3 7 7 7 10', ['7', '7 7', '7 7 7', '7 3', '7 7 3 3', '10', '3 as Q', '3 3 as 7']],
  ['wild', '3 3 3 K K K 10 10', ['K', 'K K K 3', 'K 3 3 3', '10 10', '3 3 3 as A']],
  ['mirror', '3 3 A', ['3', '3 3', 'A']],
])('obeying a Kaboom hint makes its very move: %s 3s, %s', (threes, hand, plays) => {
  const powers: KaboomView['powers'] = { 3: threes, 10: 'clear' };
  const view = { game: 'kaboom', hand: hand.split(' '), powers } as KaboomView;
  for (const move of plays.map((cards) => `play ${cards}`)) {
    expect(obeyKaboom(inTaps(view, move, []).taps, view)).toBe(move);
  }
});

test('a Boom hint names the half of the Wild that makes its number', () => {
  for (const count of [1, 2, 3, 4, 5]) {
    for (const move of [1, 2, 3, 4, 5].map((number) => `wild ${number}`)) {
      const { taps } = inTaps({ game: 'boom', count } as View, move, []);
      if (taps.includes('half')) {
        expect(moveOf('wild', taps.includes('top') ? 'up' : 'down', count)).toBe(move);
      } else {
        expect(taps).toBe(`Tap the round ${move.at(-1)} beside “Wild as”.`);
      }
    }
  }
});
