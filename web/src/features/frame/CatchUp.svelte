<!-- @component At a slow table: all that has happened since this device last showed it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { noteOnTicket, ticketFor } from '../../device/tickets';
  import type { Session } from '../../net/session.svelte';
  import type { GameState } from '../../felt/game';
  import History from './History.svelte';
  import LastEnding from './LastEnding.svelte';

  interface Props {
    session: Session;
    latest: GameState;
    /** Whether there is something to read, which no other sheet should cover. */
    open: boolean;
  }

  let { session, latest, open = $bindable() }: Props = $props();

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

  const shown = untrack(() => ticketFor(code).seen ?? 0);
  /** The end of the game before, if this device never showed it. */
  let ending = $state.raw(
    untrack(() =>
      latest.slow?.missed?.news.some(({ n }) => n > shown) ? latest.slow.missed : null,
    ),
  );

  function closeEnding() {
    noteOnTicket(code, { seen: ending!.news.at(-1)!.n });
    ending = null;
    // A deal that nobody has moved in yet needs no sheet of its own.
    if (!missed.length || !latest.view.moves) markSeen();
  }

  function markSeen() {
    open = false;
    noteOnTicket(code, { seen: (seen = Math.max(seen, session.history.at(-1)?.n ?? 0)) });
  }

  $effect(() => {
    const { news } = latest;
    untrack(() => {
      const watched = !document.hidden && missed.length <= news.length;
      if (open || ending || (missed.length && !watched)) open = true;
      else markSeen();
    });
  });
</script>

{#if ending}
  <LastEnding {latest} {ending} seen={shown} onclose={closeEnding} />
{:else if open}
  <History game={latest.view.game} history={missed} missed onclose={markSeen} />
{/if}
