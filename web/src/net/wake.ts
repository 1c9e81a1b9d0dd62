const SIGNS = ['visibilitychange', 'pageshow', 'resume', 'online', 'offline'];

/** Call `act` whenever the page wakes or the network changes. Returns a function that stops it. */
export function onWake(act: () => void): () => void {
  const listener = () => document.hidden || act();
  for (const sign of SIGNS) addEventListener(sign, listener, true);
  return () => SIGNS.forEach((sign) => removeEventListener(sign, listener, true));
}
