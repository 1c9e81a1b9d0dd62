import type { Look } from '../../ui/art/look';
import Picture from './Picture.svelte';

export const look: Look = {
  colour: 'var(--teal)',
  icon: 'rocket',
  Picture,
  poster: ['3', '2', '1'],
  specials: {},
  marks: {},
};
