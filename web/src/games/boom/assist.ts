/** The assist setting lights up the cards that can be played. */
import type { SeatInfo } from '../../protocol';
import { load, save } from '../../device/store';

/** The player's choice. Until they make one, it is on only for a game alone against easy bots. */
export function loadAssist(seats: SeatInfo[]): boolean {
  return load<boolean>('assist') ?? seats.filter(({ bot }) => bot !== 'easy').length === 1;
}

export const saveAssist = (on: boolean) => save('assist', on);
