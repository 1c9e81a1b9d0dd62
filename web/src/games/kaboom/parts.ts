import type { KaboomView, News } from '../../protocol';
import type { Cue, GameParts } from '../../table/parts';
import { FLIP_MS } from '../../ui/motion';
import { counted } from '../../ui/words';
import { script } from './script';
import Table from './Table.svelte';
import { inTaps, inWords } from './words';

const CUES: Partial<Record<News['kind'], Cue>> = {
  play: ['card', 400],
  ready: ['card', 200],
  flip: ['card', FLIP_MS],
  chance: ['card', FLIP_MS],
  reverse: ['block', 250],
  pickup: ['pickup', 500],
  skip: ['block', 250],
  clear: ['clear', 700],
  out: ['out', 450],
};

export const parts: GameParts<KaboomView> = {
  Table,
  script,
  inWords,
  inTaps,
  cueOf: ({ kind }) => CUES[kind],
  lessonDelays: { flip: FLIP_MS, clear: 500 },
  reasonOf({ rules, out }, { players }, winner) {
    if (rules.ending !== 'last-left') return `${winner} went out first.`;
    const last = players.find((_, seat) => !out.includes(seat));
    return `${winner} went out first, and ${last?.name} was left holding cards.`;
  },
  outcomeInWords: ({ won, moves }) => `${won ? 'Won in' : 'Lost after'} ${counted(moves, 'move')}`,
  rankingOf: () => null,
  covered: {},
};
