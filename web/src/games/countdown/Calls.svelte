<!-- @component The calls that are open, each with its stakes. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';
  import type { MoveParts } from '../../protocol';
  import type { TableProps } from '../../felt/game';
  import { callsIn } from './turn';

  let { legal, play }: { legal: MoveParts[]; play: TableProps['play'] } = $props();

  const open = $derived(callsIn(legal));
</script>

{#if open.length}
  <div class="calls" role="group" aria-label={t('countdown-calls')}>
    {#each open as { verb: call, text } (text)}
      <button class="button go" data-control={call} onclick={() => play(text)}>
        <span><Icon name="rocket" /> {t('countdown-call', { call })}</span>
        <small>{t('countdown-stakes', { call })}</small>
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
