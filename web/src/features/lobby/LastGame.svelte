<!-- @component How the table's last game ended, until the next one starts. -->
<script lang="ts">
  import { t, YOU } from '../../language';
  import type { Result } from '../../protocol';
  import { winnerOf } from '../results/finished';
  import RecordLinks from '../results/RecordLinks.svelte';

  interface Props {
    code: string;
    /** Of the game that was played, which may not be the one now chosen. */
    title: string;
    result: Result;
    played: number | null;
    /** The same, unless the device is shared. */
    reader: number | null;
  }

  let { title, reader, ...links }: Props = $props();

  const winner = $derived(winnerOf(links.result));
  const name = $derived(
    winner && (winner === links.result.players[reader ?? -1] ? YOU : winner.name),
  );
</script>

<section class="panel column" aria-label={t('lobby-last-game')}>
  <p>
    {name ? t('lobby-last-winner', { name, game: title }) : t('results-repetition')}
  </p>
  <RecordLinks {...links} />
</section>

<style>
  section {
    gap: 0.5rem;
    padding: 10px 12px 12px;
  }

  p {
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
