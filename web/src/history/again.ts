/** Another game with the same people and rules. */
import type { PlayedGame } from '../archive/game';
import { openAgain } from '../home/open';
import { goToFriends } from '../home/friends';
import { hosted } from '../hosted';
import { t } from '../language';
import { ticketFor } from '../memory';
import { api, isInPage } from '../net/api';
import { changed, loadHistory, saveHistory } from '../pad/history';
import { newSheet } from '../pad/sheet';
import { go, goToTable } from '../route.svelte';

export async function playAgain(played: PlayedGame): Promise<void> {
  const { game, rules, players, own, code } = played;
  if (code === null) {
    const names = players.map(({ name }) => name);
    saveHistory(changed(loadHistory(), 'start', newSheet(game, names, rules)));
    return go('/pad');
  }
  const friends = players.some(({ bot }, seat) => !bot && !own.includes(seat));
  if (friends && !hosted.byServer) {
    if (goToFriends()) return;
    throw new Error(t('history-needs-server'));
  }
  // The friends have their seats at the old table, if it is still there and still plays that game.
  if (friends && !isInPage(code) && ticketFor(code).token) {
    const table = await api.table(code).catch(() => null);
    const seated = table?.seats.map(({ name }) => name) ?? [];
    const same = table?.game === game && JSON.stringify(table.rules) === JSON.stringify(rules);
    if (same && players.every(({ name }) => seated.includes(name))) return goToTable(code);
  }
  goToTable(await openAgain(played, friends));
}
