/** The swap works on six cards: the first three lie face up, and the rest are the hand. */
export const ROW = 3;

export function exchange(six: string[], a: number, b: number): string[] {
  return six.with(a, six[b]).with(b, six[a]);
}

/** The six with these three face up. A card that can stay in its place does. */
export function withFaceUp(six: string[], three: string[]): string[] {
  const wanted: number[] = [];
  for (const card of three)
    wanted.push(six.findIndex((each, at) => each === card && !wanted.includes(at)));
  const rising = wanted.filter((place) => place >= ROW);
  const falling = [...three.keys()].filter((place) => !wanted.includes(place));
  return rising.reduce((cards, place, at) => exchange(cards, place, falling[at]), six);
}
