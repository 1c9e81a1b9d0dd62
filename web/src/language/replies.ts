/** Puts what Python says into the player's language. */
import type { Phrase } from '../protocol';
import { worded } from './words.svelte';

type Holder = Record<string, unknown>;

/**
 * A reviver for `JSON.parse`. Each sentence that has a phrase becomes a getter, so whatever shows
 * `news.text` or `game.title` shows it in the language of the moment, and follows a change.
 */
export function withWords(_: string, value: unknown): unknown {
  const phrases = (value as { phrases?: Record<string, Phrase> } | null)?.phrases;
  for (const [path, phrase] of Object.entries(phrases ?? {})) {
    const steps = path.split('.');
    const name = steps.pop()!;
    const holder = steps.reduce((at, step) => at?.[step] as Holder, value as Holder);
    const text = holder?.[name];
    if (typeof text === 'string')
      Object.defineProperty(holder, name, { get: () => worded(phrase, text) });
  }
  return value;
}

export const readReply = <Reply>(json: string): Reply => JSON.parse(json, withWords);
