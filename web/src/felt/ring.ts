/** A seat's place round the felt, from 0 to 1 across and down. */
export interface Place {
  x: number;
  y: number;
}

/** By the number of seats: how many sit on each side. The rest sit across the top. */
const ON_EACH_SIDE = [0, 0, 1, 1, 1, 1, 2, 2, 2];
const DOWN_A_SIDE = [[], [0.55], [0.44, 0.97]];
const ALONG_THE_TOP = [[], [0.5], [0.3, 0.7], [0.18, 0.5, 0.82], [0.14, 0.38, 0.62, 0.86]];

/** The places of `count` seats, clockwise from the left hand of whoever sits at the bottom. */
export function ringOf(count: number): Place[] {
  const side = DOWN_A_SIDE[ON_EACH_SIDE[count]];
  return [
    ...side.map((y) => ({ x: 0, y })).reverse(),
    ...ALONG_THE_TOP[count - 2 * side.length].map((x) => ({ x, y: 0 })),
    ...side.map((y) => ({ x: 1, y })),
  ];
}
