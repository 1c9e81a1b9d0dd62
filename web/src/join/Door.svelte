<!-- @component Lets in whoever holds a ticket or a private link, and asks everyone else to join. -->
<script lang="ts">
  import { keepTicket, ticketFor, type Ticket } from '../memory';
  import { Session } from '../net/session.svelte';
  import { Goodbye, type Catalog } from '../protocol';
  import Room from '../Room.svelte';
  import { forgetLink, goHome, linkedToken } from '../route.svelte';
  import { notify } from '../table/notice.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import DeadEnd from '../ui/DeadEnd.svelte';
  import Waiting from '../ui/Waiting.svelte';
  import { setCatalog } from './catalog';
  import Doorstep from './Doorstep.svelte';
  import Offer from './Offer.svelte';

  let { catalog, code }: { catalog: Catalog; code: string } = $props();

  setCatalog(() => catalog);

  const BROKEN_LINK = 'That private link opens no seat here. It may be cut short, or out of date.';

  let ticket = $derived(ticketFor(code));
  /** A private link's token. It replaces the ticket only once the server has let it in. */
  let trial = $state<string | null>(null);
  let session = $state.raw<Session | null>(null);
  let ending = $state.raw<{ reason: string; replaced: boolean } | null>(null);
  /** Why they are outside. */
  let note = $state<string | null>(null);

  const token = $derived(trial ?? ticket.token ?? ticket.hostToken ?? null);
  const inside = $derived(!ending && Boolean(trial !== null || ticket.token || ticket.watching));

  $effect(() => {
    if (!inside) return;
    const opened = new Session(code, token, ended);
    session = opened;
    return () => {
      opened.close();
      session = null;
    };
  });

  $effect(() => {
    const linked = linkedToken();
    if (linked !== null && (!ticket.token || ticket.token === linked)) followLink();
  });

  $effect(() => {
    if (trial !== null && session?.token === trial && session.latest) hold({ code, token: trial });
  });

  function followLink() {
    trial = linkedToken();
    ending = null;
    forgetLink();
  }

  function hold(next: Ticket) {
    keepTicket((ticket = next));
    trial = note = null;
  }

  function ended(goodbye: number, reason: string) {
    if (goodbye === Goodbye.WRONG_TOKEN && trial !== null) {
      trial = null;
      if (inside) notify(BROKEN_LINK);
      else note = BROKEN_LINK;
    } else if (goodbye === Goodbye.WRONG_TOKEN || goodbye === Goodbye.REMOVED) {
      const hadPlace = token !== null;
      hold({ code });
      // A spectator is sent away only by a lock, which the doorstep shows for as long as it lasts.
      if (hadPlace) note = goodbye === Goodbye.REMOVED ? reason : 'You no longer have a seat here.';
    } else {
      ending = { reason, replaced: goodbye === Goodbye.REPLACED };
    }
  }

  async function leave() {
    const refusal = ticket.token && (await session?.ask({ type: 'leave' }));
    // The server may close the socket before it answers, and then the ticket is already void.
    if (refusal && ticket.token) return notify(refusal);
    hold({ code });
    goHome();
  }

  const sit = () => hold({ ...ticket, watching: false });
</script>

{#if ending?.replaced}
  <DeadEnd
    title="Your seat has moved"
    reason={ending.reason}
    retry="Play here"
    onretry={() => (ending = null)}
  />
{:else if ending}
  <DeadEnd reason={ending.reason} />
{:else if !inside}
  <Doorstep {catalog} {code} {note} hostToken={ticket.hostToken} onticket={hold} />
{:else if session?.latest}
  {const { table, you } = $derived(session.latest)}
  <Room {catalog} {session} onleave={leave} onsit={sit} />
  {#if you.seat === null && !you.host && table.phase === 'playing' && table.room}
    <Offer seat={table.seats.find((seat) => seat.free)} onsit={sit} />
  {/if}
{:else}
  <Waiting reason={session?.delay ?? null} />
{/if}

{#if ticket.token && linkedToken() !== null}
  <Confirm
    title="Switch seats?"
    warning="This device already has a seat here. If the link opens another, you lose this one."
    yes="Use the link"
    no="Keep my seat"
    onyes={followLink}
    onclose={forgetLink}
  />
{/if}
