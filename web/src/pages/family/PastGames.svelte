<!-- @component The family's games. The newest come with its page, and older ones when asked for. -->
<script lang="ts">
  import { deleted } from '../../device/history/copies';
  import type { PlayedGame } from '../../device/history/game';
  import { t } from '../../language';
  import type { Catalog, FamilyPage, FinishedGame } from '../../protocol';
  import GameList from '../history/GameList.svelte';
  import { memberOf } from './members';
  import type { Visit } from './visit.svelte';

  let { catalog, visit, page }: { catalog: Catalog; visit: Visit; page: FamilyPage } = $props();

  /** Once older games are asked for, all that have been seen stay, so that a new one leaves no gap. */
  let fetched = $state.raw<Pick<FamilyPage, 'games' | 'older'> | null>(null);
  const games = $derived([
    ...new Map([...page.games, ...(fetched?.games ?? [])].map((it) => [it.id, it])).values(),
  ]);
  const before = $derived((fetched ?? page).older);

  function withMembersNamed(game: FinishedGame) {
    const players = game.players.map((player, seat) => {
      const member = memberOf(page, game.members?.[seat]);
      return member ? { ...player, name: member.name, unnamed: undefined } : player;
    });
    return { ...game, players } as PlayedGame;
  }

  const fetchOlder = () =>
    visit.tell(async (api, pass) => {
      const next = await api.family({ ...pass, before });
      fetched = { games: [...games, ...next.games], older: next.older };
    });

  const remove = (game: PlayedGame) =>
    visit.tell(async (api, pass) => {
      await api.keepOurs({ ...pass, asked: { gone: [deleted(game)] } });
      fetched &&= { ...fetched, games: fetched.games.filter(({ id }) => id !== game.id) };
    });
</script>

<details class="fold panel">
  <summary>{t('family-past-games')}</summary>
  <div class="column">
    <GameList
      {catalog}
      games={games.map(withMembersNamed)}
      family={{ code: page.code, total: page.total, onolder: before ? fetchOlder : null }}
      ondelete={remove}
    />
  </div>
</details>

<style>
  details {
    padding-inline: 14px;
  }

  div {
    padding-bottom: 14px;
  }
</style>
