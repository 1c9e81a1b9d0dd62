<!-- @component The calls that are open, each with its stakes. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import type { TableProps } from '../../table/game';

  let { legal, play }: { legal: string[]; play: TableProps['play'] } = $props();

  const CALLS = [
    { move: 'countdown', name: 'Countdown!', stakes: '4 if lowest, 3 if tied, 0 if beaten' },
    { move: 'blastoff', name: 'Blastoff!', stakes: '3 points for sure' },
  ];

  const open = $derived(CALLS.filter(({ move }) => legal.includes(move)));
</script>

{#if open.length}
  <div class="calls" role="group" aria-label="Calls">
    {#each open as { move, name, stakes } (move)}
      <button class="button go" data-control={move} onclick={() => play(move)}>
        <span><Icon name="rocket" /> {name}</span>
        <small>{stakes}</small>
      </button>
    {/each}
  </div>
{/if}

<style>
  .calls {
    display: flex;
    gap: 0.5rem;
    align-self: center;
    justify-content: center;
  }

  button {
    flex: auto;
    flex-direction: column;
    gap: 0;
    max-width: 16em;
    padding-inline: 0.375rem;
    font-size: 1.125em;
    animation: arrive 300ms var(--spring);
  }

  small {
    font: 600 0.65em/1.2 var(--font-body);
    letter-spacing: 0;
  }

  @container table (width < 20rem) {
    .calls {
      flex-direction: column;
    }
  }

  @keyframes arrive {
    from {
      scale: 0.7;
    }
  }
</style>
