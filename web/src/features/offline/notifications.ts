/** The service worker's part in notifications: showing one, and opening its table. */
import type { Notification as Pushed } from '../../protocol';

export interface Tab {
  url: string;
  focus(): Promise<unknown>;
  navigate(url: string): Promise<Tab | null>;
}

/** Every push must show something, or Safari ends the subscription. `top` is the app's address. */
export function notificationOf(
  data: { json(): Pushed } | null,
  top: string,
): [string, NotificationOptions] {
  let pushed: Partial<Pushed> = {};
  try {
    pushed = { ...data?.json() };
  } catch {
    // It is shown with only the app's name.
  }
  const { title = 'Boomtable', body, lang, tag, url } = pushed;
  const options = { body, lang, tag, icon: `${top}icon-192.png`, renotify: Boolean(tag) };
  return [title, { ...options, data: url?.startsWith(top) ? url : top }];
}

/** A second tab at a table would take the seat from the first, and a game in play is left alone. */
export async function openTable(
  url: string,
  top: string,
  tabs: Tab[],
  openWindow: (url: string) => Promise<unknown>,
): Promise<unknown> {
  const at = (address: string) => tabs.find((tab) => tab.url.split('?')[0] === address);
  const home = at(top);
  const tab = at(url) ?? (await home?.navigate(url).catch(() => null));
  return tab ? tab.focus() : openWindow(url);
}
