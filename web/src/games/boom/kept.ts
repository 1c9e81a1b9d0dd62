/** The slots as this tab last showed them, so that a reload moves no card. */
import type { BoomView } from '../../protocol';
import { load, save } from '../../storage';
import type { GameState } from '../../table/game';
import { NO_CARDS, type Slots } from './slots';

interface Kept {
  deal: string;
  moves: number;
  slots: Slots;
}

const dealOf = ({ table, view }: GameState<BoomView>) =>
  [table.code, table.games, view.deals].join(' ');

const bySeat = () => load<Record<string, Kept | undefined>>('slots') ?? {};

export function keepSlots(now: GameState<BoomView>, slots: Slots): void {
  const kept: Kept = { deal: dealOf(now), moves: now.view.moves, slots };
  save('slots', { ...bySeat(), [`${now.view.seat}`]: kept });
}

/** Empty slots, unless they were kept for this hand, at this point in it or an earlier one. */
export function keptSlots(now: GameState<BoomView>): Slots {
  const kept = bySeat()[`${now.view.seat}`];
  if (kept?.deal !== dealOf(now) || kept.moves > now.view.moves) return NO_CARDS;
  return Array.isArray(kept.slots) && kept.slots.length === NO_CARDS.length ? kept.slots : NO_CARDS;
}
