<!-- @component Who has won how many of this table's games. It shows nothing before the first win. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import type { SeatInfo } from '../protocol';
  import { counted } from '../ui/words';

  let { seats }: { seats: SeatInfo[] } = $props();

  const winners = $derived(seats.filter(({ wins }) => wins).sort((a, b) => b.wins - a.wins));
</script>

{#if winners.length}
  <section aria-label="Tonight’s tally">
    <h3>Tonight</h3>
    {#each winners as { name, avatar, bot, wins } (name)}
      {const leads = $derived(wins === winners[0].wins)}
      <p class={{ leads }}>
        <Avatar {avatar} bot={bot !== null} />
        <b>{name}</b>
        <span class="display">
          {#if leads}<Icon name="crown" />{/if}
          {counted(wins, 'win')}
        </span>
      </p>
    {/each}
  </section>
{/if}

<style>
  section {
    --avatar-size: 1.625rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    align-items: center;
  }

  p {
    display: flex;
    gap: 0.375rem;
    align-items: center;
    padding: 0.125rem 0.625rem 0.125rem 0.125rem;
    border-radius: 1rem;
    background: var(--well);
    font-size: 0.875rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  span {
    white-space: nowrap;
  }

  .leads {
    background: var(--mustard);
    color: var(--ink);
  }
</style>
