/** A finished game as this device keeps it. */
import type { TableInfo } from '../protocol';

export interface Player {
  name: string;
  /** A bot's level. */
  bot: string | null;
  score: number;
  won: boolean;
  /** In a live race: their median reaction time. */
  ms?: number;
}

export interface PlayedGame {
  /** The same on every device that keeps this game. */
  id: string;
  /** By `Date.now`. */
  at: number;
  game: string;
  rules: TableInfo['rules'];
  players: Player[];
  /** The seats that were played on this device. */
  own: number[];
  /** Of its table. A game with real cards, from the score pad, has none. */
  code: string | null;
  /** If it was the deal of that day. */
  daily?: string;
}

export interface WholeGame extends PlayedGame {
  /** The text of its record, or of the pad's sheet. */
  record: string;
}

/** Other spellings of people's names, each with the one that it stands for. */
export type Merged = Record<string, string>;
