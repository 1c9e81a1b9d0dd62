import { partsOf } from '../../games';
import type { GameState } from '../../felt/game';

/** The game's race script, if cards are being raced for at full speed. */
export const liveRace = ({ view, table }: GameState) =>
  table.paced ? null : partsOf(view.game).script.race;

export const isLive = (now: GameState) => liveRace(now) !== null;

/** Whether the table is waiting for this player. A live race seldom waits for anyone. */
export const isCalled = (now: GameState) => liveRace(now)?.waitsFor(now) ?? now.legal.length > 0;
