import type { Component } from 'svelte';
import type { Face, Mark } from './faces';
import type { IconName } from './icons';

/** How one game looks, wherever it is shown. */
export interface Look {
  /** Of its poster, its cards' backs and its felt's rim. */
  colour: string;
  /** On its cards' backs. */
  icon: IconName;
  /** Its emblem: SVG shapes in a box of 100 units. */
  Picture: Component;
  /** Three cards for its poster. */
  poster: string[];
  /** The faces of its cards that are neither a number nor J, Q, K or A. */
  specials: Record<string, Face>;
  /** The banners of its powers, by their names in a view and in the house rules. */
  marks: Record<string, Mark | undefined>;
}
