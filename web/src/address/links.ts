/**
 * How the app's paths are spelled on its host. A server answers any path with the page, as in
 * `/cards/t/CODE`. A static host does not, so there the path follows a `#`, as in `/cards/#/t/CODE`.
 */
import { hosted } from './hosted';

/** Where the app lives on its host: `/`, or a path such as `/cards/`. Its scripts are one level down. */
const BASE = import.meta.env.PROD
  ? new URL(/* @vite-ignore */ '..', import.meta.url).pathname
  : '/';

/** A file or a route of the host, such as `/api/games`, as a request must give it. */
export const onHost = (path: string) => BASE + path.slice(1);

/** A page of the app, such as `/review/CODE?seat=1`, as a link must give it. */
export function href(path: string): string {
  if (hosted.byServer) return onHost(path);
  return path === '/' ? location.pathname : `${location.pathname}#${path}`;
}

/** What goes before a page's path in a link that is passed on. */
export const appAddress = () => location.origin + href('/t').slice(0, -'/t'.length);

/** The reverse of `href`, for the open page. Read this, and never the parts of `location`. */
export function address(): { pathname: string; search: string; hash: string } {
  const { pathname, search, hash } = location;
  if (!hosted.byServer) {
    const [, path = '/', query = '', rest = ''] = /^#(\/[^?#]*)(\?[^#]*)?(.*)/.exec(hash) ?? [];
    return { pathname: path, search: query, hash: rest };
  }
  const inside = `${pathname}/`.startsWith(BASE);
  return { pathname: inside ? `/${pathname.slice(BASE.length)}` : pathname, search, hash };
}

/** The open page's query, with one value set. */
export function searchWith(name: string, value: string | number): string {
  const query = new URLSearchParams(address().search);
  query.set(name, String(value));
  return `?${query}`;
}
