/** There are two pages: home at `/`, and a table at `/t/CODE`. */

let path = $state(location.pathname);

addEventListener('popstate', () => (path = location.pathname));

/** The code in the address, or null at home. */
export function tableCode(): string | null {
  return /^\/t\/([^/]+)/.exec(path)?.[1] ?? null;
}

function go(to: string): void {
  history.pushState(null, '', to);
  path = location.pathname;
  scrollTo(0, 0);
}

export const goHome = () => go('/');
export const goToTable = (code: string) => go(`/t/${encodeURIComponent(code)}`);
