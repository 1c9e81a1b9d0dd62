<!-- @component Lets in whoever holds a ticket for the table, and asks everyone else to join. -->
<script lang="ts">
  import { gameNamed } from '../games/catalog';
  import { keepTicket, ticketFor, type Ticket } from '../memory';
  import { Session } from '../net/session.svelte';
  import { Goodbye, type Catalog, type Table } from '../protocol';
  import Room from '../Room.svelte';
  import { goHome } from '../route.svelte';
  import { notify } from '../table/notice.svelte';
  import DeadEnd from '../ui/DeadEnd.svelte';
  import Join from './Join.svelte';

  let { catalog, arrival }: { catalog: Catalog; arrival: Table } = $props();

  const code = $derived(arrival.code);
  let table = $derived(arrival);
  let ticket = $derived(ticketFor(code));
  let session = $state.raw<Session | null>(null);
  let ending = $state.raw<{ reason: string; retry?: string } | null>(null);
  let leaving = false;

  $effect(() => {
    if (ending || !(ticket.token || ticket.watching)) return;
    const opened = new Session(code, ticket.token ?? ticket.hostToken ?? null, ended);
    session = opened;
    return () => {
      opened.close();
      session = null;
    };
  });

  function hold(next: Ticket) {
    table = session?.latest?.table ?? table;
    keepTicket((ticket = next));
  }

  function ended(goodbye: number, reason: string) {
    if (goodbye === Goodbye.WRONG_TOKEN || goodbye === Goodbye.REMOVED) {
      hold({ code });
      if (!leaving) notify(reason);
    } else {
      ending = { reason, retry: goodbye === Goodbye.REPLACED ? 'Play here' : undefined };
    }
  }

  async function leave() {
    leaving = true;
    const refusal = ticket.token && (await session?.ask({ type: 'leave' }));
    leaving = false;
    // The server may close the socket before it answers, and then the ticket is already void.
    if (refusal && ticket.token) return notify(refusal);
    hold({ code });
    goHome();
  }
</script>

{#if ending}
  <DeadEnd {...ending} />
{:else if session}
  <Room {catalog} {session} onleave={leave} onsit={() => hold({ ...ticket, watching: false })} />
{:else if !ticket.token && !ticket.watching}
  <Join
    game={gameNamed(catalog, table.game)}
    {table}
    hostToken={ticket.hostToken}
    onticket={hold}
  />
{/if}
