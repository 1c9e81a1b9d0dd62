/** Sound, speech and Safari's wake lock can start only inside a tap or a key's press. */
export function onGesture(listener: () => void): () => void {
  const listening = new AbortController();
  for (const gesture of ['click', 'keyup'])
    addEventListener(gesture, listener, { signal: listening.signal });
  return () => listening.abort();
}
