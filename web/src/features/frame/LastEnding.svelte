<!-- @component At a slow table: how the game before this one ended, for someone who was away. -->
<script lang="ts">
  import { nameOf, number, t } from '../../language';
  import { labelOf, newsFor, sharesDevice } from '../../net/reader';
  import type { Ending } from '../../protocol';
  import type { GameState } from '../../felt/game';
  import History from './History.svelte';

  interface Props {
    latest: GameState;
    ending: Ending;
    /** The number of the last news that this device has shown. */
    seen: number;
    onclose: () => void;
  }

  let { latest, ending, seen, onclose }: Props = $props();

  const { game, result, seat } = $derived(ending);
  const history = $derived(
    newsFor({
      table: { ...latest.table, phase: 'over', result },
      you: { ...latest.you, played: seat },
      news: ending.news.filter(({ n }) => n > seen),
    }),
  );
  const reader = $derived(sharesDevice(latest) ? null : seat);
</script>

<History {game} {history} title={t('frame-last-ending')} missed {onclose}>
  {#if result}
    <table>
      <thead class="soft">
        <tr><th>{t('results-player')}</th><th>{t('results-score')}</th></tr>
      </thead>
      <tbody>
        {#each result.players as player, at (at)}
          <tr class={{ won: player.won }}>
            <th scope="row">{nameOf(labelOf(player, at === reader))}</th>
            <td class="display">{number(player.score)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</History>

<style>
  table {
    border-spacing: 0;
  }

  th,
  td {
    padding: 3px 8px;
    text-align: end;
  }

  th:first-child {
    width: 100%;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
