<!-- @component Boom's table: a race to play one above or below the count. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Card from '../../art/Card.svelte';
  import Icon from '../../art/Icon.svelte';
  import type { BoomView, News } from '../../protocol';
  import Figures from '../../table/Figures.svelte';
  import SeatBadge from '../../table/SeatBadge.svelte';
  import Seats from '../../table/Seats.svelte';
  import type { TableProps } from '../game';
  import { loadAssist, saveAssist } from './assist';
  import Callout from './Callout.svelte';
  import { flyNews } from './flights';
  import Hand from './Hand.svelte';
  import HandResult from './HandResult.svelte';
  import { Race } from './race.svelte';
  import Stage from './Stage.svelte';

  let { state: now, play, next }: TableProps<BoomView> = $props();

  const { view, table } = $derived(now);
  const resting = $derived(now.wait?.kind === 'results');
  const nameOf = (seat: number) => (seat === view.seat ? 'You' : table.seats[seat].name);

  const race = new Race((move) => play(move));
  let assist = $state(untrack(() => loadAssist(table.seats)));
  let boom = $state.raw<News>();
  let bonus = $state<number>();
  let element = $state<HTMLElement>();

  $effect.pre(() => {
    const state = now;
    untrack(() => {
      const change = race.update(state);
      boom = state.news.find(({ kind }) => kind === 'boom') ?? boom;
      bonus = state.news.find(({ kind }) => kind === 'out')?.amount ?? bonus;
      tick().then(() => element && flyNews(element, state, change));
    });
  });
</script>

<div class="boom">
  <div bind:this={element} class="layout" inert={resting}>
    <div class="seats">
      <Seats {now} turn={view.paused_by}>
        {#snippet figures(seat)}
          <Figures
            score={view.scores[seat]}
            goal={view.rules.target}
            cards={view.hand_sizes[seat] + view.reserve_sizes[seat]}
          />
        {/snippet}
      </Seats>
    </div>
    <Stage {now} {boom} />
    <Callout {now} {nameOf} {boom} {play} />
    {#if view.seat !== null}
      {const reserve = $derived(view.reserve_sizes[view.seat])}
      <Hand {now} {race} assist={assist || now.you.nudge} {nameOf} />
      <div class="own">
        <div class="badge" data-seat={view.seat}>
          <SeatBadge seat={view.seat} turn={view.paused_by === view.seat}>
            <Figures score={view.scores[view.seat]} goal={view.rules.target} />
          </SeatBadge>
        </div>
        <p class={['reserve', { empty: !reserve }]} data-reserve>
          <span aria-hidden="true"><Card game="boom" card={null} /></span>
          <span><b class="display">{reserve}</b> to draw</span>
        </p>
        <button
          class={['button', { gold: assist }]}
          aria-pressed={assist}
          title="Light up the cards that can be played"
          onclick={() => saveAssist((assist = !assist))}
        >
          <Icon name={assist ? 'check' : 'eye'} />Assist
        </button>
      </div>
    {/if}
  </div>
  {#if resting}<HandResult {now} {nameOf} {bonus} {next} />{/if}
</div>

<style>
  .boom {
    position: relative;
    height: 100cqh;
    overflow: clip;
  }

  .layout {
    --card-width: clamp(3rem, min((100cqw - 0.75rem) / 5.36, 17cqh), 8rem);
    display: grid;
    grid-template: 'seats' auto 'stage' minmax(0, 1fr) 'callout' auto 'hand' auto 'own' auto / 100%;
    gap: 0.375rem;
    height: 100%;
    padding: 0.25rem 0.375rem 0.375rem;
  }

  .seats {
    grid-area: seats;
  }

  .own {
    display: flex;
    grid-area: own;
    gap: 0.5rem;
    align-items: center;
    justify-self: center;
    width: calc(var(--card-width) * 5.36);
    margin-top: 0.25rem;
  }

  .badge {
    flex: 1;
    min-width: 0;
  }

  .reserve {
    --card-width: 1.875rem;
    display: flex;
    gap: 0.375rem;
    align-items: center;
    color: var(--text-soft);
    font-size: 0.75rem;
    line-height: 1;
  }

  .reserve b {
    display: block;
    color: var(--text);
    font-size: 1.25rem;
  }

  .empty > :first-child {
    opacity: 0.25;
  }

  .button {
    padding-inline: 0.5rem;
    font-size: 1rem;
  }

  @container table (height < 26rem) and (width >= 36rem) {
    .layout {
      --card-width: clamp(4rem, min(10cqw, 25cqh), 6rem);
      grid-template:
        'seats seats' auto
        'stage callout' minmax(0, 1fr)
        'stage hand' auto
        'stage own' auto / 1fr calc(var(--card-width) * 5.36);
      gap: 0.25rem 0.75rem;
      padding-inline: 0.75rem;
    }
  }

  @container table (width >= 44rem) and (height >= 32rem) {
    .layout {
      --card-width: min(15cqh, 9rem);
      padding: 0.75rem;
      font-size: 1.375rem;
    }

    .own {
      --avatar-size: 2.75rem;
      --name-size: 1rem;
      gap: 1.25rem;
      font-size: 1.25rem;
    }
  }
</style>
