import { onGesture } from './gestures';

/** Keep the screen on until the result is called. Over plain HTTP a browser offers no way to. */
export function keepAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  let wanted = true;

  async function request() {
    if (document.hidden || (lock && !lock.released)) return;
    const granted = await navigator.wakeLock?.request('screen').catch(() => undefined);
    if (wanted && (!lock || lock.released)) lock = granted;
    else granted?.release();
  }

  request();
  // The lock is lost whenever the page is hidden, and Safari refuses it until the page is tapped.
  document.addEventListener('visibilitychange', request);
  const stopListening = onGesture(request);
  return () => {
    wanted = false;
    document.removeEventListener('visibilitychange', request);
    stopListening();
    lock?.release();
  };
}
