/** The assist setting lights up the cards that can be played. */
import type { Seat } from '../../protocol';

const KEY = 'boomtable.v1.boom-assist';

/** The player's choice. Until they make one, it is on only for a game alone against easy bots. */
export function loadAssist(seats: Seat[]): boolean {
  try {
    const chosen = localStorage.getItem(KEY);
    if (chosen) return chosen === 'on';
  } catch {
    // The browser blocks storage, so there is no choice to recall.
  }
  return seats.filter(({ bot }) => bot !== 'easy').length === 1;
}

export function saveAssist(on: boolean): void {
  try {
    localStorage.setItem(KEY, on ? 'on' : 'off');
  } catch {
    // The choice still holds for this game.
  }
}
