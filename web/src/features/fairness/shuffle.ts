/** The method in docs/players/fairness.md. Browsers offer no SHA-256 over plain HTTP. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';

export const METHOD = 'sha256-fisher-yates';

export function hashOf(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** The game's shuffle with this `number`, from 0. */
export function shuffled(cards: string[], seed: string, salts: string[], number: number): string[] {
  const stream = words(sha256(hexToBytes(seed + [...salts].sort().join(''))), number);
  const order = [...cards].sort();
  for (let last = order.length - 1; last > 0; last--) {
    const choices = last + 1;
    const fairBelow = 2 ** 32 - (2 ** 32 % choices);
    let word = stream.next().value;
    while (word >= fairBelow) word = stream.next().value;
    const other = word % choices;
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

function* words(key: Uint8Array, number: number): Generator<number, never> {
  const input = new Uint8Array([...key, ...new Uint8Array(8)]);
  const counters = new DataView(input.buffer, key.length);
  counters.setUint32(0, number);
  for (let block = 0; ; block++) {
    counters.setUint32(4, block);
    const digest = new DataView(sha256(input).buffer);
    for (let at = 0; at < digest.byteLength; at += 4) yield digest.getUint32(at);
  }
}
