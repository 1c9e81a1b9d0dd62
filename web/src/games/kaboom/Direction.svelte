<!-- @component Which way play goes round, wherever a card can turn it. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';
  import type { KaboomView } from '../../protocol';

  let { view }: { view: KaboomView } = $props();

  const turns = $derived(Object.values(view.powers).some((power) => power.endsWith('reverse')));
  const reversed = $derived(view.direction < 0);
</script>

{#if turns && view.turn !== null}
  <p class={{ reversed }}>
    <Icon name="again" />{t(reversed ? 'kaboom-reversed' : 'kaboom-clockwise')}
  </p>
{/if}

<style>
  p {
    display: flex;
    gap: 0.2em;
    align-items: center;
    padding-block: 0.125em;
    padding-inline: 0 0.45em;
    border-radius: 0.6em;
    font-size: clamp(0.75em, min(3cqw, 11cqh), 1em);
    font-weight: 700;
    line-height: 1.15;
  }

  p :global(svg) {
    transition: scale 400ms var(--spring);
  }

  .reversed {
    padding-inline-start: 0.3em;
    background: var(--orange);
    color: var(--ink);
  }

  .reversed :global(svg) {
    scale: -1 1;
  }
</style>
