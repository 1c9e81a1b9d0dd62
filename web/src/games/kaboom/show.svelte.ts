/** Acts out the news: cards travel, a flip is seen before its result, and a clear blasts. */
import { tick } from 'svelte';
import type { KaboomView, News } from '../../protocol';
import { FLIP_MS, fly } from '../../ui/motion';
import { identify } from './hand';

const LANDING_MS = 450;
const STAGGER_MS = 60;

/** Components mark where cards lie with `data-place`. */
const places = (name: string) => [...document.querySelectorAll(`[data-place="${name}"]`)];
const place = (name: string) => places(name).at(0);
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export class Show {
  /** The table as it was a moment ago, drawn in place of the view until a result is due. */
  held = $state.raw<KaboomView | null>(null);
  flip = $state.raw<News | null>(null);
  clear = $state.raw<News | null>(null);
  skipped = $state<number | null>(null);
  #latest: News[] = [];

  /** Call while the page still shows `before`. Later news cuts the show short. */
  async run(before: KaboomView, after: KaboomView, news: News[]): Promise<void> {
    this.#latest = news;
    this.held = this.flip = this.clear = this.skipped = null;
    for (const [at, item] of news.entries()) {
      const next = news.at(at + 1)?.kind;
      if (item.kind === 'deal') await deal(after);
      else if (item.kind === 'play') await this.#play(item, before, after, next === 'clear');
      else if (item.kind === 'flip' || item.kind === 'chance')
        await this.#flip(item, before, after);
      else if (item.kind === 'pickup') pickUp(item);
      else if (item.kind === 'clear') this.clear = item;
      else if (item.kind === 'skip') this.skipped = item.seat;
      if (this.#latest !== news) return;
    }
    this.held = this.flip = null;
  }

  async #play({ seat, cards }: News, before: KaboomView, after: KaboomView, clears: boolean) {
    const source = place(`${seat !== null && before.hand_sizes[seat] ? 'hand' : 'table'}-${seat}`);
    const picked = seat === after.seat ? places('picked') : [];
    const starts = (picked.length ? picked : [source]).map((at) => at?.getBoundingClientRect());
    if (clears) this.held = { ...after, pile: [...before.pile, ...cards] };
    await tick();
    places('pile')
      .slice(-cards.length)
      .forEach((card, at) => fly(card, { from: starts[at] ?? starts[0], delay: at * STAGGER_MS }));
    draw(seat, cards, before, after);
    if (clears) await pause(LANDING_MS + cards.length * STAGGER_MS);
  }

  async #flip(item: News, before: KaboomView, after: KaboomView) {
    const own = item.seat === after.seat ? `blind-${item.amount}` : `table-${item.seat}`;
    const start = place(item.kind === 'chance' ? 'deck' : own)?.getBoundingClientRect();
    // A wild has no result to hold back: its player goes straight on to name it.
    if (!after.flipped_wild) this.held = { ...before, face_down: after.face_down };
    this.flip = item;
    await tick();
    fly(place('flip'), { from: start, duration: 250 });
    await pause(FLIP_MS);
  }
}

async function deal(view: KaboomView) {
  await tick();
  const seats = view.hand_sizes.length;
  for (let card = 0; card < 3 * seats; card++) {
    fly(place('deck'), { to: place(`table-${card % seats}`), delay: (card * 200) / seats });
  }
}

function pickUp({ seat }: News) {
  const hand = place(`hand-${seat}`)?.getBoundingClientRect();
  if (!hand) return;
  // The cards shrink into the middle of the hand, so as not to hide it.
  const to = new DOMRect(hand.x + hand.width / 2 - 15, hand.y, 30, hand.height);
  [...places('pile'), ...places('flipped')].forEach((card, at) =>
    fly(card, { to, duration: 400 + at * STAGGER_MS }),
  );
}

function draw(seat: number | null, played: string[], before: KaboomView, after: KaboomView) {
  const deck = place('deck');
  const count = before.draw_size - after.draw_size;
  const delay = (at: number) => 200 + at * STAGGER_MS;
  if (seat !== after.seat) {
    for (let at = 0; at < count; at++) fly(deck, { to: place(`hand-${seat}`), delay: delay(at) });
  } else if (count) {
    const kept = [...before.hand];
    for (const card of played) kept.splice(kept.indexOf(card), 1);
    const old = identify(kept).map(({ id }) => id);
    const drawn = identify(after.hand).filter(({ id }) => !old.includes(id));
    drawn.forEach(({ id }, at) =>
      fly(document.querySelector(`[data-card="${id}"]`), { from: deck, delay: delay(at) }),
    );
  }
}
