/** The slots as this tab last showed them, so that neither a reload nor a take-back moves a card. */
import type { BoomView } from '../../protocol';
import { load, save } from '../../device/store';
import type { GameState } from '../../felt/game';
import { NO_CARDS, type Slots } from './slots';

interface Layout {
  deal: string;
  moves: number;
  slots: Slots;
  /** How they lay before each of the last changes, newest first. */
  earlier?: Layout[];
}

const MOST_EARLIER = 40;

const dealOf = ({ table, view }: GameState<BoomView>) =>
  [table.code, table.games, view.deals].join(' ');

const bySeat = () => load<Record<string, Layout | undefined>>('slots') ?? {};

/** Newest first, leaving out whatever has been taken back. */
function trailOf({ table, view }: GameState<BoomView>): Layout[] {
  const kept = bySeat()[`${view.seat}`];
  if (!kept?.deal.startsWith(`${table.code} ${table.games} `)) return [];
  const { earlier = [], ...last } = kept;
  return [last, ...earlier].filter(({ moves }) => moves <= view.moves);
}

export function keepSlots(now: GameState<BoomView>, slots: Slots): void {
  const trail = trailOf(now);
  if (trail[0]?.deal !== dealOf(now) || `${trail[0].slots}` !== `${slots}`)
    trail.unshift({ deal: dealOf(now), moves: now.view.moves, slots });
  const [last, ...earlier] = trail.slice(0, MOST_EARLIER);
  save('slots', { ...bySeat(), [`${now.view.seat}`]: { ...last, earlier } });
}

/** Empty slots, unless they were kept for this hand, at this point in it or an earlier one. */
export const keptSlots = (now: GameState<BoomView>): Slots =>
  trailOf(now).find(({ deal }) => deal === dealOf(now))?.slots ?? NO_CARDS;
