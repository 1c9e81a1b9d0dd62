<!-- @component At a slow table: all that has happened since this device last showed it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { noteOnTicket, ticketFor } from '../memory';
  import type { Session } from '../net/session.svelte';
  import type { GameState } from '../table/game';
  import History from './History.svelte';

  let { session, latest }: { session: Session; latest: GameState } = $props();

  const { code } = untrack(() => latest.table);
  /** On a new device, the player has at least seen their own last move. */
  let seen = $state(
    untrack(
      () =>
        ticketFor(code).seen ??
        session.history.findLast(({ seat, cards }) => seat === latest.you.seat && cards.length)
          ?.n ??
        session.history.at(0)?.n ??
        0,
    ),
  );
  const missed = $derived(session.history.filter(({ n }) => n > seen));
  let open = $state(false);

  function markSeen() {
    open = false;
    noteOnTicket(code, { seen: (seen = Math.max(seen, session.history.at(-1)?.n ?? 0)) });
  }

  $effect.pre(() => {
    const { news } = latest;
    untrack(() => {
      const watched = !document.hidden && missed.length <= news.length;
      if (open || (missed.length && !watched)) open = true;
      else markSeen();
    });
  });
</script>

{#if open}
  <History game={latest.view.game} history={missed} missed onclose={markSeen} />
{/if}
