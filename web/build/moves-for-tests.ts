/** Lets a test name moves by their text, and get the parts that Python gives them. */
import { readFileSync } from 'node:fs';
import type { MoveParts } from '../src/protocol';

export function movesOf(game: string) {
  const file = new URL(`../src/games/${game}/moves.json`, import.meta.url);
  const all: MoveParts[] = JSON.parse(readFileSync(file, 'utf8'));
  const named = (...texts: string[]) => texts.map((text) => all.find((it) => it.text === text)!);
  return { all, named };
}
