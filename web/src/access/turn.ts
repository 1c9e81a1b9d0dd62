import type { GameState } from '../games/game';

/** Whether cards are being raced for at full speed, where spotting a play is the game. */
export const isLive = ({ view, table }: GameState) => view.game === 'boom' && !table.paced;

/** Whether the table is waiting for this player. In a live race that is only in their Pause. */
export function isCalled(now: GameState): boolean {
  return isLive(now) ? now.legal.includes('resume') : now.legal.length > 0;
}
