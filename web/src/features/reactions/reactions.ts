import { burst, disc } from '../../ui/art/shapes';
import type { React } from '../../protocol';

export type Reaction = React['reaction'];

interface Design {
  word: `reactions-${Reaction}`;
  /** Outlined paths on a 48-unit grid, back to front, each with the ink that fills it. */
  layers: [path: string, ink?: string][];
}

/** In the order that they are offered. */
export const REACTIONS: Record<Reaction, Design> = {
  wow: {
    word: 'reactions-wow',
    layers: [
      [burst(10, 22, 16, 24, 24), 'orange'],
      [disc(18.5, 20, 4) + disc(29.5, 20, 4), 'cream'],
      [disc(18.5, 20, 0.5) + disc(29.5, 20, 0.5) + disc(24, 31, 2.5, 3.25), 'ink'],
    ],
  },
  ha: {
    word: 'reactions-ha',
    layers: [
      [`M15 10 11 4M33 10l4-6${disc(10.5, 4.5, 2.5)}${disc(37.5, 4.5, 2.5)}`, 'pink'],
      [disc(24, 27, 20, 18), 'lime'],
      ['m13 18 6 3-6 3M35 18l-6 3 6 3'],
      ['M14 29h20a10 10 0 0 1-20 0z', 'cream'],
    ],
  },
  oops: {
    word: 'reactions-oops',
    layers: [
      ['M31 14q2-8 8-6'],
      [burst(6, 6.5, 3, 40, 8), 'mustard'],
      [disc(22, 28, 17), 'violet'],
      [disc(16, 25, 1) + disc(28, 25, 1), 'ink'],
      ['m12 20 5-2M32 20l-5-2M14 35q2-4 4 0t4 0 4 0 4 0'],
    ],
  },
  'well-played': {
    word: 'reactions-well-played',
    layers: [
      ['m15 28-5 17 8-3 5 4 1-14 1 14 5-4 8 3-5-17z', 'red'],
      [disc(24, 19, 16), 'sky'],
      [burst(5, 11, 5, 24, 19.5), 'cream'],
    ],
  },
  thanks: {
    word: 'reactions-thanks',
    layers: [
      ['M24 43C-8 22 10-4 24 13 38-4 56 22 24 43z', 'pink'],
      ['M15 21q2.5-3 5 0M28 21q2.5-3 5 0M20 27q4 4 8 0'],
    ],
  },
  'good-game': {
    word: 'reactions-good-game',
    layers: [
      ['M12 10H4q0 13 11 14M36 10h8q0 13-11 14'],
      ['M21 29h6v9h-6zM12 5h24v13a12 12 0 0 1-24 0z', 'mustard'],
      ['M14 38h20v6H14z', 'teal'],
      ['M19.5 13v1.5M28.5 13v1.5M19 20q5 5 10 0'],
    ],
  },
};
