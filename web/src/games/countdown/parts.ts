import type { CountdownView, News } from '../../protocol';
import type { Cue, GameParts } from '../../table/parts';
import { byPoints } from '../../ui/words';
import { script } from './script';
import Table from './Table.svelte';
import { inTaps, inWords } from './words';

const CUES: Partial<Record<News['kind'], Cue>> = {
  reshuffle: ['deal', 500],
  discard: ['card', 200],
  take: ['draw', 250],
  draw: ['draw', 250],
};

export const parts: GameParts<CountdownView> = {
  Table,
  script,
  inWords,
  inTaps,
  cueOf({ kind, amount }) {
    if (kind !== 'countdown' && kind !== 'blastoff') return CUES[kind];
    return [amount ? 'launch' : 'fizzle', 1600];
  },
  lessonDelays: {},
  reasonOf({ playoff, rounds }, _, winner) {
    if (playoff) return `It was a tie, and ${winner} won the play-off. Its points are not added.`;
    return rounds === null ? 'Rounds won decide the game, not points.' : null;
  },
  outcomeInWords: byPoints,
  rankingOf: ({ rounds, wins }) =>
    rounds === null ? { title: 'Rounds won', figures: wins } : null,
  covered: { total: 0 },
};
