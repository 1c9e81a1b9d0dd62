/** 128 random bits as 32 characters. A page on plain HTTP has no `randomUUID`. */
export function newSecret(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}
