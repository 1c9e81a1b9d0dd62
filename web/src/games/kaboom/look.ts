import type { Mark } from '../../art/faces';
import type { Look } from '../../art/look';
import { flower } from '../../art/shapes';
import Picture from './Picture.svelte';

const CLEARS: Mark = { word: 'Clears', icon: 'blast' };
const CLEARS_IN_ORDER: Mark = { word: 'In order', icon: 'blast' };

export const look: Look = {
  colour: 'var(--mustard)',
  icon: 'blast',
  Picture,
  poster: ['8', 'K', '10'],
  specials: { joker: { colour: 'var(--violet)', shape: flower(6, 32, 16), icon: 'jester' } },
  marks: {
    wild: { word: 'Wild', icon: 'star' },
    mirror: { word: 'Mirror', icon: 'eye' },
    reset: { word: 'Reset', icon: 'again' },
    low: { word: 'Low', icon: 'down' },
    skip: { word: 'Skip', icon: 'skip' },
    reverse: { word: 'Reverse', icon: 'swap' },
    'mirror-reverse': { word: 'Reverse', icon: 'eye' },
    clear: CLEARS,
    'clear-in-order': CLEARS_IN_ORDER,
    // The words of the house rule for tens.
    anywhere: CLEARS,
    'in-order': CLEARS_IN_ORDER,
  },
};
