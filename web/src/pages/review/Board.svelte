<!-- @component One position, with every card face up. The reviewed seat comes first. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { nameOf, t, type Name } from '../../language';
  import type { Frame } from '../../protocol';
  import Cards from './Cards.svelte';
  import { spreadOf } from './spread';

  let { frame, players, seat }: { frame: Frame; players: Name[]; seat: number } = $props();

  const { view, mover } = $derived(frame);
  const { standing, detail, piles, seats } = $derived(spreadOf(frame));
  const order = $derived(players.map((_, at) => (seat + at) % players.length));
</script>

<div class="board column" style:--seats={players.length}>
  <div class="middle as-dealt">
    <p class="as-read"><b class="display">{standing}</b> <span class="soft">{detail}</span></p>
    {#each piles as pile, at (at)}<Cards {view} {...pile} />{/each}
  </div>
  {#each order as at (at)}
    {const { note, rows } = $derived(seats[at])}
    <div class={['seat', { next: at === mover }]} role="group" aria-label={nameOf(players[at])}>
      <p>
        <b class="display">{nameOf(players[at])}</b>
        {#if view.winners.includes(at)}
          <span class="tag"><Icon name="crown" /> {t('review-winner')}</span>
        {:else if at === mover}
          <span class="tag">{t('review-plays-next')}</span>
        {/if}
        <span class="soft">{note}</span>
      </p>
      {#each rows.filter(({ cards }, first) => cards.length || !first) as row, place (place)}
        <Cards {view} {...row} />
      {/each}
    </div>
  {/each}
</div>

<style>
  .board {
    /* As large as lets the middle and every seat fit, with their labels. */
    --fitting: calc((100cqh / (var(--seats) + 1) - 60px) / 1.4);
    --card-width: clamp(32px, min(8.9cqw, var(--fitting)), 76px);
    gap: 6px;
    padding: 6px 8px 8px;
  }

  .middle,
  .seat {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
  }

  .middle {
    align-items: center;
    padding-inline: 8px;
  }

  .middle p {
    display: grid;
    flex: 1 1 6rem;
  }

  .middle b {
    font-size: clamp(1.125rem, 4cqw, 1.75rem);
  }

  .seat {
    padding: 2px 5px 5px;
    border: 2px solid var(--line-soft);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .next {
    border-color: var(--line);
  }

  .seat p {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: center;
    min-height: 1.3rem;
    overflow-wrap: anywhere;
  }

  .seat .soft {
    margin-inline-start: auto;
  }

  .tag {
    padding-inline: 0.5rem;
    border-radius: 1rem;
    background: var(--mustard);
    color: var(--ink);
    font-size: 0.75rem;
    font-weight: 700;
  }

  @container (width >= 40rem) {
    .board {
      --card-width: clamp(32px, min(8cqw, var(--fitting)), 96px);
      gap: 10px;
      padding: 12px 16px;
    }

    .seat {
      gap: 0 20px;
      padding-inline: 12px;
    }
  }

  /* A phone on its side: each name stands beside its cards. */
  @media (min-width: 40rem) and (max-height: 30rem) {
    .board {
      gap: 3px;
      padding-block: 2px;
    }

    .seat p {
      display: grid;
      flex-basis: 5rem;
      place-content: center start;
      justify-items: start;
      line-height: 1.2;
    }

    .seat .soft {
      margin: 0;
    }
  }
</style>
