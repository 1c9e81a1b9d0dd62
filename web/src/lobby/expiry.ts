/** When a slow table goes, in a sentence. */
export function expiryOf(seconds: number | null | undefined): string {
  if (!seconds) return '';
  const day = new Date(seconds * 1000).toLocaleDateString([], { day: 'numeric', month: 'long' });
  return `If nobody moves, this table expires on ${day}.`;
}
