import type { Look } from '../../ui/art/look';
import { burst, disc } from '../../ui/art/shapes';
import Picture from './Picture.svelte';

export const look: Look = {
  colour: 'var(--orange)',
  icon: 'bomb',
  Picture,
  poster: ['2', '1', 'boom'],
  specials: {
    boom: { colour: 'var(--orange)', shape: burst(10, 43, 30), icon: 'bomb' },
    wild: { colour: 'var(--violet)', shape: burst(8, 42, 32), icon: 'star' },
    pause: { colour: 'var(--sky)', shape: disc(0, 0, 34), icon: 'pause' },
    shelter: { colour: 'var(--lime)', shape: disc(0, 0, 34), icon: 'shelter' },
  },
  marks: {},
};
