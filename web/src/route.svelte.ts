/**
 * The pages: `/`, `/t/CODE` (to which a private link adds a token), `/tv/CODE`, `/learn/GAME`,
 * `/pad`, `/review` and `/review/CODE`.
 */

// A fragment is never sent to a server, so the token stays out of every log.
const SEAT = '#seat=';

let path = $state('');
let token = $state<string | null>(null);

function readAddress(): void {
  path = location.pathname;
  // A chat app may have run the link into the words after it.
  token = new RegExp(`^${SEAT}([\\w-]{0,100})`).exec(location.hash)?.[1] ?? null;
  if (token !== null) history.replaceState(null, '', path);
}

readAddress();
addEventListener('popstate', readAddress);

/** The code in the address, or null at home. */
export function tableCode(): string | null {
  return /^\/t\/([^/]+)/.exec(path)?.[1] ?? null;
}

/** The first two parts of the address, as in `['learn', 'boom']`. */
export function page(): [string, string] {
  const [, name = '', detail = ''] = path.split('/');
  return [name, detail];
}

export function go(to: string): void {
  history.pushState(null, '', to);
  readAddress();
  scrollTo(0, 0);
}

const pathOf = (code: string) => `/t/${encodeURIComponent(code)}`;

export const goHome = () => go('/');
export const goToTable = (code: string) => go(pathOf(code));

/** Spell the code in the address as the server does. */
export function respell(code: string): void {
  history.replaceState(null, '', pathOf(code));
  path = location.pathname;
}

export const privateLink = (tableUrl: string, seatToken: string) => tableUrl + SEAT + seatToken;

/** The token of the private link that opened this page, until `forgetLink`. */
export const linkedToken = () => token;

export function forgetLink(): void {
  token = null;
}
