<!-- @component Another player: who they are, how many cards they hold, and their table cards. -->
<script lang="ts">
  import Card from '../../ui/art/Card.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';
  import type { KaboomView } from '../../protocol';
  import SeatBadge from '../../felt/SeatBadge.svelte';
  import { look } from './look';
  import TableCards from './TableCards.svelte';

  interface Props {
    view: KaboomView;
    seat: number;
    skipped: boolean;
  }

  let { view, seat, skipped }: Props = $props();

  const held = $derived(view.hand_sizes[seat]);
  const place = $derived(view.out.indexOf(seat) + 1);
  const choosing = $derived(view.swapping.includes(seat));
  const ready = $derived(view.swapping.length > 0 && !choosing);
  const label = $derived.by(() => {
    if (choosing) return t('kaboom-is-not-ready');
    return ready ? t('kaboom-is-ready') : t('kaboom-cards-in-hand', { count: held });
  });
</script>

<div class={['seat', { crowded: view.hand_sizes.length > 5 }]}>
  <SeatBadge {seat} turn={view.turn === seat} />
  <div class="cards">
    {#if place}
      <p class="out display" data-place="hand-{seat}">
        {#if place === 1}<Icon name="crown" />{/if}
        {t('kaboom-out-in-place', { place })}
      </p>
    {:else}
      <div
        class={['hand', { empty: !held }]}
        role="img"
        aria-label={label}
        data-place="hand-{seat}"
      >
        {#each { length: Math.min(held, 3) }, at}
          <span style:rotate="{(at - (Math.min(held, 3) - 1) / 2) * 10}deg">
            <Card {look} card={null} />
          </span>
        {/each}
        <b class={['display', { ready }]}>
          {#if ready}<Icon name="check" />{:else}{choosing ? '?' : held}{/if}
        </b>
      </div>
      <TableCards {view} {seat} />
    {/if}
  </div>
  {#if skipped}<p class="skipped display">{t('kaboom-skipped')}</p>{/if}
</div>

<style>
  .seat {
    --avatar-size: clamp(1.125em, 14cqw, 1.75em);
    --name-size: clamp(0.75em, 8cqw, 0.9em);
    --seat-card: max(1.875em, 5.5cqh);
    --card-width: min(21.5cqw, var(--seat-card));
    position: relative;
    padding-bottom: 2cqw;
    border-radius: 0.75em 0.75em 0.4em 0.4em;
    background: var(--well);
  }

  .crowded {
    --seat-card: max(1.125em, 3.4cqh);
  }

  .cards {
    display: flex;
    gap: 3cqw;
    justify-content: center;
    height: calc(var(--card-width) * 1.56);
    margin-top: 2.5cqw;
  }

  .hand {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--card-width);
  }

  .hand > * {
    grid-area: 1 / 1;
  }

  .hand span {
    scale: 0.85;
  }

  b {
    position: relative;
    display: grid;
    place-content: center;
    width: max(1.45em, var(--card-width) * 0.66);
    aspect-ratio: 1;
    border-radius: 50%;
    outline: 1px solid var(--cream);
    background: var(--ink);
    color: var(--cream);
    font-size: clamp(0.8125em, 9cqw, 1.125em);
    letter-spacing: 0;
  }

  .empty b {
    outline-color: var(--line-soft);
    background: none;
    color: var(--text-soft);
  }

  .out {
    align-self: center;
    color: var(--text-good);
  }

  .ready {
    background: var(--teal);
    color: var(--ink);
  }

  .skipped {
    position: absolute;
    inset: 35% 5% auto;
    border: 0.125rem solid var(--ink);
    border-radius: 1em;
    background: var(--pink);
    color: var(--ink);
    text-align: center;
    overflow-wrap: anywhere;
    opacity: 0;
    rotate: -6deg;
    animation: stamp 1.6s;
  }

  @container table (width < 20rem) {
    .seat {
      --seat-card: 1.5em;
    }
  }

  @container table (width >= 44rem) and (height >= 32rem) {
    .seat {
      --seat-card: 2.2em;
      background: var(--surface);
      box-shadow:
        0 0 0 2px var(--line),
        var(--shadow);
    }
  }

  @keyframes stamp {
    0% {
      scale: 1.6;
    }
    10%,
    85% {
      opacity: 1;
      scale: 1;
    }
  }
</style>
