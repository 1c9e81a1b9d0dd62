import type { CountdownView } from '../../protocol';

/** Where the match stands, by what really decides it. */
export function goalOf({ round, rounds, playoff, reveal }: CountdownView): string {
  if (reveal ? reveal.playoff : playoff) return 'Play-off: the best score wins';
  return rounds ? `Round ${round} of ${rounds}` : `Round ${round}: first to 3 wins`;
}
