import { t } from '../../language';
import type { BoomView, News } from '../../protocol';
import type { Cue, GameParts } from '../../felt/parts';
import { script } from './script';
import Table from './Table.svelte';
import { inTaps, inWords } from './words';

const CUES: Partial<Record<News['kind'], Cue>> = {
  play: ['card', 400],
  lead: ['card', 200],
  pause: ['block', 250],
  shelter: ['block', 250],
  boom: ['blast', 600],
  dead: ['fizzle', 700],
  out: ['out', 450],
};

export const parts: GameParts<BoomView> = {
  Table,
  script,
  inWords,
  inTaps,
  cueOf: ({ kind }) => CUES[kind],
  lessonDelays: {},
  reasonOf: () => null,
  outcomeInWords: ({ won, score }) =>
    t(won ? 'won-with-points' : 'lost-with-points', { count: score }),
  rankingOf: () => null,
  covered: {},
};
