/** Whether the app can be put on the home screen from here. */

interface Offer extends Event {
  prompt(): Promise<unknown>;
}

let offer = $state.raw<Offer | null>(null);

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault(); // or the browser's own banner could cover a game
  offer = event as Offer;
});
addEventListener('appinstalled', () => (offer = null));

export const isOffered = () => offer !== null;

/** An iPhone or iPad makes no offer: its owner has to be told the way. */
export const isByHand = () =>
  'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

/** An offer can be used once. If it is turned down, the browser makes another. */
export function install(): void {
  offer?.prompt().catch(() => {});
  offer = null;
}
