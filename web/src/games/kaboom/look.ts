import type { Look } from '../../art/look';
import Picture from './Picture.svelte';

export const look: Look = {
  colour: 'var(--mustard)',
  icon: 'blast',
  Picture,
  poster: ['8', 'K', '10'],
  specials: {},
};
