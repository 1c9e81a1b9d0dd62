/** How this copy of the app is hosted. A server, or `boomtable site`, says so on `<html>`. */
const said = globalThis.document?.documentElement.dataset ?? {};

export const hosted = {
  /** False on a static host, where every game is played in the page. */
  byServer: said.site === undefined,
  /** On a static host: the address of a server for games with friends, if it names one. */
  friendsAt: said.site || null,
  /** Whether there is any server for games with friends: this one, or the one named. */
  knowsServer: said.site !== '',
  /** The server's `--tempo`, which games in the page keep to as well. */
  tempo: Number(said.tempo ?? 1),
};
