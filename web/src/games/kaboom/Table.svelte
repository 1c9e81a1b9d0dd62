<!-- @component Kaboom's table: the other seats, the pile, and this player's own cards. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { KaboomView } from '../../protocol';
  import type { TableProps } from '../game';
  import Centre from './Centre.svelte';
  import Mat from './Mat.svelte';
  import Seat from './Seat.svelte';
  import { Show } from './show.svelte';
  import Swap from './Swap.svelte';
  import Turn from './Turn.svelte';

  let { state: now, play }: TableProps<KaboomView> = $props();

  const show = new Show();
  let before: KaboomView | undefined;

  $effect.pre(() => {
    const { view, news } = now;
    if (news.length) untrack(() => show.run(before ?? view, view, news));
    before = view;
  });

  const view = $derived(show.held ?? now.view);
  const me = $derived(view.seat);
  const seats = $derived(now.table.seats);
  const names = $derived(seats.map(({ name }, seat) => (seat === me ? 'You' : name)));
  const swapping = $derived(me !== null && view.swapping.includes(me));
  /** In the order that they play after this seat. */
  const others = $derived(
    view.hand_sizes
      .map((_, step, all) => (step + (me ?? 0)) % all.length)
      .filter((seat) => seat !== me),
  );
  const rows = $derived(others.length > 4 ? 2 : 1);
</script>

<div
  class={['kaboom', { swapping, watching: me === null, crowded: rows > 1 }]}
  data-moves={now.view.moves}
  style:--others={others.length}
  style:--narrow-columns={Math.ceil(others.length / rows)}
>
  <ul aria-label="Players">
    {#each others as seat (seat)}
      <li><Seat {view} {seat} skipped={show.skipped === seat} /></li>
    {/each}
  </ul>
  <div class="centre"><Centre {view} {names} {show} /></div>
  {#if me !== null}
    <Mat {view} seat={me} {names} skipped={show.skipped === me}>
      {#if swapping}
        <Swap {view} seat={me} {play} />
      {:else}
        <Turn
          view={show.flip?.seat === me ? view : now.view}
          seat={me}
          legal={now.legal}
          moves={now.view.moves}
          {play}
        />
      {/if}
    </Mat>
  {/if}
</div>

<style>
  /* Everything is sized in em, so that the table grows with its screen. */
  .kaboom {
    --columns: var(--narrow-columns);
    --seat-card: max(2.125em, 6cqh);
    display: grid;
    grid-template: auto minmax(5em, 1fr) minmax(0, 16.125em) / minmax(0, 1fr);
    gap: 0.25em 0.5em;
    height: 100cqh;
    padding: 0.25em 0.375em 0.375em;
    font-size: max(16px, min(4.2cqw, 2.8cqh));
  }

  .crowded {
    --seat-card: max(1.125em, 3.6cqh);
  }

  .swapping {
    grid-template-rows: auto minmax(2.5em, 1fr) minmax(0, 18.5em);
  }

  .watching {
    --seat-card: 3em;
    grid-template-rows: auto minmax(5em, 1fr);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375em 0;
    justify-content: center;
    margin: 0;
    padding: 0.3125em 0 0;
    list-style: none;
  }

  li {
    container-type: inline-size;
    width: min(100% / var(--columns), 13em);
    padding-inline: 0.125em;
  }

  .centre {
    container: centre / size;
  }

  @container table (aspect-ratio < 1) {
    .watching.crowded {
      --columns: 3;
    }
  }

  /* A phone on its side: the table to the left, the hand to the right. */
  @container table (aspect-ratio > 1.3) and (height < 460px) {
    .kaboom:not(.watching) {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.05fr);
    }

    .kaboom > :global(section) {
      grid-area: 1 / 2 / 3;
    }

    .centre {
      grid-area: 2 / 1;
    }

    .watching {
      --columns: var(--others);
      --seat-card: 2.5em;
    }
  }

  @container table (aspect-ratio > 1.3) and (height >= 460px) {
    .kaboom {
      --columns: var(--others);
      --seat-card: 2.375em;
    }

    .kaboom:not(.watching, .swapping) {
      grid-template-rows: auto minmax(5em, 1fr) 15.25em;
    }

    .watching.crowded {
      --columns: var(--narrow-columns);
    }
  }
</style>
