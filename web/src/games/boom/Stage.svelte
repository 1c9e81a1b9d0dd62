<!-- @component The middle of the table: the pile, the fuse, the shared 3-2-1 and the blast. -->
<script lang="ts">
  import Card from '../../ui/art/Card.svelte';
  import { t } from '../../language';
  import type { BoomView, News } from '../../protocol';
  import type { GameState } from '../../felt/game';
  import Blast from './Blast.svelte';
  import Fuse from './Fuse.svelte';
  import Lights from './Lights.svelte';
  import { look } from './look';

  let { now, boom }: { now: GameState<BoomView>; boom?: News } = $props();

  const SHOWN = 4;

  const { view, wait } = $derived(now);
  const starting = $derived(wait?.kind === 'ready');
  const buried = $derived(Math.max(0, view.pile.length - SHOWN));
</script>

<div class="stage as-dealt">
  <div class="scene">
    <Fuse {view} hidden={starting} />
    <div
      class="pile"
      data-pile
      role="img"
      aria-label={t('boom-pile-size', { count: view.pile.length })}
    >
      {#each view.pile.slice(buried) as card, i (buried + i)}
        <div style:rotate="{(((buried + i) * 7) % 17) - 8}deg"><Card {look} {card} /></div>
      {/each}
    </div>
    <!-- A Boom never rests on the pile, so this is the card that is seen flying in. -->
    <div class="pile spare" data-spare><Card {look} card="boom" /></div>
    {#if wait && starting}<Lights ms={wait.ms} />{/if}
    {#key boom?.n}
      {#if boom}<Blast points={boom.amount} />{/if}
    {/key}
  </div>
</div>

<style>
  .stage {
    display: grid;
    height: 100%;
    place-content: center;
  }

  .scene {
    /* One of the fuse's units. */
    --unit: min(100cqw / 320, 100cqh / 210, 0.17em);
    --card-width: calc(var(--unit) * 80);
    position: relative;
    width: calc(var(--unit) * 320);
  }

  .pile {
    position: absolute;
    top: 38%;
    left: 8%;
    display: grid;
    width: var(--card-width);
    aspect-ratio: 1 / 1.4;
    border-radius: 12% / 9%;
    background: var(--well);
  }

  .pile > div {
    grid-area: 1 / 1;
  }

  .spare {
    visibility: hidden;
  }
</style>
