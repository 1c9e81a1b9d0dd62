/** Where the app lives on its host: `/`, or a path such as `/cards/`. Its scripts are one level down. */
const BASE = import.meta.env.PROD
  ? new URL(/* @vite-ignore */ '..', import.meta.url).pathname
  : '/';

/** A path of the app, such as `/pad`, as a link or a request must give it. */
export const href = (path: string) => BASE + path.slice(1);

/** The reverse of `href`. */
export const appPath = (pathname: string) =>
  `${pathname}/`.startsWith(BASE) ? `/${pathname.slice(BASE.length)}` : pathname;
