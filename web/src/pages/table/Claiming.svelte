<!-- @component Asks for a person's seat, and waits for someone at the table to answer. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { deviceSecret, loadProfile, saveProfile, type Ticket } from '../../device/profile';
  import { amendTicket, ticketFor, tokensOf, withSeats } from '../../device/tickets';
  import { t } from '../../language';
  import { api } from '../../net/api';
  import { Query } from '../../net/query.svelte';
  import type { TableInfo } from '../../protocol';
  import ClaimNumber from './ClaimNumber.svelte';

  interface Props {
    table: TableInfo;
    claim: NonNullable<Ticket['claim']>;
    onticket: () => void;
    /** It is over without a seat, for this reason if there is one. */
    onend: (why: string | null) => void;
  }

  const props: Props = $props();
  const { table, claim, onticket, onend } = untrack(() => ({ ...props }));
  const [{ code }, { token }] = [table, claim];
  const { name = '', avatar = null, present = false } = table.seats[claim.seat] ?? {};

  // Asking again with the same token makes no second claim, so a reload does no harm.
  const asked = { ...claim, device: deviceSecret() };
  const look: Query<{ state: string; number: string }> = new Query(
    () => (look.reply ? api.seatClaim({ code, token }) : api.claimSeat({ code, asked })),
    { follow: true },
  );

  function sit() {
    if (!loadProfile().name) saveProfile({ name, avatar });
    const tokens = [...new Set([...tokensOf(ticketFor(code)), token])];
    amendTicket(code, { ...withSeats(tokens), claim: undefined, watching: false });
    onticket();
  }

  function end(why: string | null) {
    // It may yet be granted, and a former token is then found to work.
    const former = [...(why ? [] : [token]), ...(ticketFor(code).former ?? [])];
    amendTicket(code, { claim: undefined, former });
    onend(why);
  }

  $effect(() => {
    const [state, refusal] = [look.reply?.state, look.refusal];
    untrack(() => {
      if (state === 'granted') sit();
      else if (state === 'refused' || refusal) end(refusal ?? t('seat-refused'));
    });
  });
</script>

<h2>{t('seat-asking', { name })}</h2>
{#if look.reply}
  <p>{present ? t('seat-wait-own') : t('seat-wait')}</p>
  <ClaimNumber number={look.reply.number} />
{:else if look.delay}
  <p class="problem" role="status">{look.delay}</p>
{/if}
<button class="button" onclick={() => end(null)}>{t('seat-stop')}</button>
