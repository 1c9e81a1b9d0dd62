<!-- @component The top of the pile on its launch pad, with any blind flip or blast above it. -->
<script lang="ts">
  import Card from '../../ui/art/Card.svelte';
  import Emblem from '../../ui/art/Emblem.svelte';
  import { t } from '../../language';
  import type { KaboomView } from '../../protocol';
  import { markOf } from './cards';
  import { look } from './look';
  import type { Show } from './show.svelte';

  let { view, show }: { view: KaboomView; show: Show } = $props();

  const IN_SIGHT = 4;
  const SHARDS = 8;

  const top = $derived([...view.pile.entries()].slice(-IN_SIGHT));
</script>

{#snippet face(card: string)}
  <Card {look} {card} mark={markOf(card, view.powers)} />
{/snippet}

<div class="pad as-dealt" role="group" aria-label={t('kaboom-top-of-pile')}>
  {#each top as [at, card], shown (at)}
    <div class="card" style:--along={shown - (top.length - 1) / 2} data-place="pile">
      {@render face(card)}
    </div>
  {/each}
  {#if show.flip}
    <div class="flip" data-place="flip">
      <span class="back"><Card {look} card={null} /></span>
      <span class="front" data-place="flipped">{@render face(show.flip.cards[0])}</span>
    </div>
  {/if}
  {#key show.clear}
    {#if show.clear}
      <div class="blast" aria-hidden="true">
        {#each { length: Math.min(show.clear.amount, SHARDS) }, at}
          <span class="shard" style:--turn="{at * 137}deg">
            <Card {look} card={at ? null : show.clear.cards[0]} />
          </span>
        {/each}
        <span class="fire"><Emblem {look} /></span>
        <b class="fire display as-read" data-word={t('kaboom-blast')}>{t('kaboom-blast')}</b>
      </div>
    {/if}
  {/key}
</div>

<style>
  .pad,
  .flip,
  .blast {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
  }

  .pad {
    width: calc(var(--card-width) * 1.75);
    height: calc(var(--card-width) * 1.4);
  }

  .pad::before {
    content: '';
    height: 100%;
    aspect-ratio: 1;
    border: 0.1875em dashed var(--line-soft);
    border-radius: 50%;
    background: repeating-radial-gradient(var(--well) 0 16%, #0000 0 32%);
  }

  .pad::before,
  .pad > *,
  .flip > * {
    grid-area: 1 / 1;
  }

  .card {
    translate: calc(var(--along) * 21%);
    rotate: calc(var(--along) * 3deg);
    transition: 200ms;
  }

  .flip {
    z-index: 2;
    scale: 1.15;
  }

  .back {
    scale: 0 1;
    animation: turn 120ms 260ms ease-in backwards;
  }

  .front {
    border-radius: 12%;
    box-shadow: 0 0 1em 0.4em var(--mustard);
    animation: turn 140ms 380ms ease-in reverse backwards;
  }

  .blast {
    --emblem-size: calc(var(--card-width) * 2.2);
    z-index: 3;
    width: 0;
    height: 0;
    pointer-events: none;
  }

  .blast > * {
    position: absolute;
    opacity: 0;
  }

  .shard {
    animation: scatter 600ms ease-out;
  }

  .fire {
    animation: burst 900ms ease-out;
  }

  b {
    color: var(--cream);
    font-size: calc(var(--card-width) * 0.5);
    -webkit-text-stroke: 0.22em var(--ink);
  }

  /* The word again, over its outline. Before Chrome 123, paint-order does not apply to HTML. */
  b::after {
    content: attr(data-word);
    position: absolute;
    inset: 0;
    -webkit-text-stroke: 0;
  }

  @keyframes turn {
    from {
      scale: 1;
    }
    to {
      scale: 0 1;
    }
  }

  @keyframes scatter {
    0%,
    50% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--turn)) translateY(-110%) rotate(200deg) scale(0.3);
    }
  }

  @keyframes burst {
    0% {
      opacity: 1;
      scale: 0.2;
    }
    20% {
      scale: 1.1;
      rotate: -8deg;
    }
    75% {
      opacity: 1;
      scale: 1;
      rotate: -5deg;
    }
    100% {
      scale: 1.15;
    }
  }
</style>
