/** What build/languages.ts makes of each language. The service worker reads this too. */

export interface Language {
  code: string;
  dir: 'ltr' | 'rtl';
  name: string;
  short: string;
  /** By a native speaker. */
  checked: boolean;
  // The rest are paths from the top of the app.
  manifest: string;
  words: string;
  fonts: { regular?: string; bold?: string };
}

export interface Words {
  /** As one Fluent file. */
  messages: string;
  /** Each game's rules page, as HTML. */
  rules: Record<string, string>;
}

/** Its name never changes. It gives the path of each language's words, by its code. */
export const LISTING = 'languages.json';

/** It holds the languages that have been used here. `top` is the app's path on its host. */
export const languageCache = (top: string) => `boomtable.languages.v1 ${top}`;

/** The language that a file belongs to, if any. */
export const languageOfFile = (url: string) => /assets\/languages\/([^/]+)\//.exec(url)?.[1];
