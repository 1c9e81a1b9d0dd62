import { t } from '../../language';
import type { KaboomView, News } from '../../protocol';
import type { Cue, GameParts } from '../../felt/parts';
import { FLIP_MS } from '../../ui/motion';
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
  reasonOf({ rules, out }, names, winner) {
    const last = names.find((_, seat) => !out.includes(seat));
    return rules.ending === 'last-left' && last
      ? t('kaboom-went-out-and-left', { name: winner, loser: last })
      : t('kaboom-went-out', { name: winner });
  },
  outcomeInWords: ({ won, moves }) =>
    t(won ? 'kaboom-won-in' : 'kaboom-lost-after', { count: moves }),
  rankingOf: () => null,
  covered: {},
};
