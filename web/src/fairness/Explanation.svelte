<!-- @component What the shuffle check found, what that proves, and how to repeat it elsewhere. -->
<script lang="ts">
  import { isInPage } from '../net/api';
  import type { TableInfo } from '../protocol';
  import Sheet from '../ui/Sheet.svelte';
  import type { Verdict } from './audit.svelte';
  import { pledgeFor } from './pledges';
  import SeedNote from './SeedNote.svelte';

  interface Props {
    table: TableInfo;
    file: string;
    verdict: Verdict;
    onretry: () => void;
    onclose: () => void;
  }

  let { table, file, verdict, onretry, onclose }: Props = $props();

  const seen = $derived(pledgeFor(table.code, table.games)?.hash);
  const inPage = $derived(isInPage(table.code));
</script>

<Sheet title="Was it a fair deal?" {onclose}>
  {#if verdict.kind === 'failed'}
    <p class="problem">
      {verdict.reason} Do not trust this deal. {inPage
        ? 'Save the record.'
        : 'Save the record and tell the table.'}
    </p>
  {:else if verdict.kind === 'unsure'}
    <p>
      <b>This browser cannot tell.</b>
      {verdict.reason}
      {inPage ? '' : 'A friend’s check may say more.'}
    </p>
  {:else if 'shuffles' in verdict && inPage}
    <p>
      <b>This device dealt the cards itself,</b> from a random seed, and no server had a part in it.
      Your browser redid
      {verdict.shuffles === 1 ? 'the shuffle' : `all ${verdict.shuffles} shuffles`} and got the same cards.
    </p>
  {:else if 'shuffles' in verdict}
    <p>
      {#if verdict.kind === 'fair'}
        <b>The server kept its promise.</b> It locked in a secret seed, and only then did your browser
        add randomness of its own.
      {:else if verdict.kind === 'unsalted'}
        <b>Your randomness was not used.</b> The server kept the seed that it promised, but unless a friend’s
        check is green, it could have picked one that it liked.
      {:else}
        <b>This browser saw no hash before the deal,</b> so it can tell only that the record agrees with
        itself. A friend who was here can tell more.
      {/if}
      Your browser redid
      {verdict.shuffles === 1 ? 'the shuffle' : `all ${verdict.shuffles} shuffles`} and got the same cards.
    </p>
    {#if verdict.devices > (verdict.kind === 'fair' ? 1 : 0)}
      <p>
        {verdict.devices === 1 ? 'One device' : `${verdict.devices} devices`} added randomness. If that
        many devices show a green check, nobody chose the deal.
      </p>
    {:else if verdict.kind === 'fair'}
      <p>No other randomness went in, so nobody chose the deal.</p>
    {/if}
  {:else if verdict.kind === 'retried'}
    <p>
      This game was tried again from the middle of a record, so no seed was promised for its deal. A
      rematch is checked as usual.
    </p>
  {:else}
    <p>Nothing is checked until the game’s record arrives.</p>
    <button class="button" disabled={verdict.kind === 'checking'} onclick={onretry}>
      Try again
    </button>
  {/if}
  {#if inPage}
    <p><b>The cards are stored on this device,</b> so whoever holds it could dig them out.</p>
  {:else}
    <p><b>The server’s owner could still look</b> at the cards. No check can rule that out.</p>
  {/if}
  {#if verdict.kind !== 'retried'}<div>
      <p>
        {inPage
          ? 'To check without this page, save the record and run:'
          : 'This page comes from that server too. To check without it, save the record and run:'}
      </p>
      <code>
        boomtable verify {file}
        {#if seen}<span>--hash {seen}</span>{/if}
      </code>
    </div>{/if}
  <SeedNote {table} />
</Sheet>

<style>
  p {
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  code {
    display: block;
    margin-top: 0.375rem;
    padding: 0.5rem 0.625rem;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.75rem;
    word-break: break-all;
    user-select: all;
  }

  span {
    display: inline-block;
  }
</style>
