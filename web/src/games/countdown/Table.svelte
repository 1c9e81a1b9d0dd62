<!-- @component Countdown's table: discard and draw to bring the total down, then call. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CountdownView, News } from '../../protocol';
  import Figures from '../../table/Figures.svelte';
  import SeatBadge from '../../table/SeatBadge.svelte';
  import Seats from '../../table/Seats.svelte';
  import type { TableProps } from '../game';
  import Calls from './Calls.svelte';
  import { flyNews } from './flights';
  import { goalOf } from './goal';
  import Hand from './Hand.svelte';
  import Launch from './Launch.svelte';
  import Piles from './Piles.svelte';
  import Prompt from './Prompt.svelte';
  import Reveal from './Reveal.svelte';
  import Total from './Total.svelte';
  import { drawOf, groupsOf, mostOf, turnsOf, type Group, type Source, type Turn } from './turn';

  let { state: now, play, next }: TableProps<CountdownView> = $props();

  const { view, legal } = $derived(now);
  const groups = $derived(groupsOf(view.hand));
  const scores = $derived(view.rounds ? view.scores : view.wins);

  let picked = $state.raw<Group | null>(null);
  let source = $state<Source | null>(null);
  let call = $state.raw<News>();
  let element = $state<HTMLElement>();
  /** The draw to send as soon as the discard has gone through. */
  let owed: string | null = null;
  let held: string[] = [];

  // Cards may be picked before the turn comes, when nothing is legal yet.
  const most = $derived.by(() => {
    const group = groups.find(({ card }) => card === picked?.card);
    return group ? mostOf(legal, group) || group.count : 0;
  });
  const cards = $derived(
    picked && most ? { ...picked, count: Math.min(picked.count, most) } : null,
  );
  const turns = $derived(cards && source !== null ? turnsOf(legal, cards, source) : []);

  function chooseSource(tapped: Source) {
    if (view.covered === null) source = source === tapped ? null : tapped;
    else play(drawOf(tapped));
  }

  async function send({ discard, draw }: Turn) {
    if (owed) return;
    owed = draw;
    if ((await play(discard)).type === 'refused') owed = null;
  }

  $effect.pre(() => {
    const state = now;
    untrack(() => {
      if (element) flyNews(element, state, held);
      held = view.hand;
      call = state.news.find(({ kind }) => kind === view.reveal?.call) ?? call;
      const discarded = view.turn === view.seat && view.covered !== null;
      if (discarded || view.reveal) picked = source = null;
      if (discarded && owed) {
        play(owed);
        owed = null;
      }
    });
  });
</script>

<div class="countdown">
  <div bind:this={element} class={['layout', { yours: legal.length }]} inert={!!view.reveal}>
    <div class="seats">
      <Seats {now} turn={view.turn}>
        {#snippet figures(seat)}
          <Figures score={scores[seat]} wins={!view.rounds} cards={view.hand_sizes[seat]} />
        {/snippet}
      </Seats>
    </div>
    <p class="goal display">{goalOf(view)}</p>
    <Piles
      {view}
      chosen={source}
      cover={typeof source === 'number' ? 1 - source : undefined}
      choose={chooseSource}
    />
    <Calls {legal} {play} />
    <Prompt {now} {cards} {source} {turns} {send} />
    {#if view.seat !== null && groups.length}
      <Hand
        {groups}
        chosen={cards}
        choose={(group) => (picked = picked?.card === group.card ? null : group)}
      />
      <div class="own">
        <div class="badge" data-seat={view.seat}>
          <SeatBadge seat={view.seat} turn={view.turn === view.seat}>
            <Figures score={scores[view.seat]} wins={!view.rounds} cards={view.hand.length} />
          </SeatBadge>
        </div>
        <Total {view} {cards} {most} recount={(count) => (picked &&= { ...picked, count })} />
      </div>
    {/if}
  </div>
  {#if view.reveal}<Reveal {now} reveal={view.reveal} {next} />{/if}
  {#key call?.n}
    {#if call}<Launch beaten={!call.amount} />{/if}
  {/key}
</div>

<style>
  .countdown {
    position: relative;
    height: 100cqh;
    overflow: clip;
  }

  .layout {
    display: grid;
    grid-template:
      'seats' auto 'goal' auto 'piles' minmax(0, 1fr) 'calls' auto 'prompt' auto 'hand' auto
      'own' auto / 100%;
    height: 100%;
    padding: 0.25rem 0.375rem 0.375rem;
  }

  /* The launch pad lights up under the hand for this player's turn. */
  .yours {
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--mustard) 55%, transparent),
      transparent
    );
    background-position: 50% 130%;
    background-repeat: no-repeat;
    background-size: 150% 70%;
  }

  .seats {
    grid-area: seats;
  }

  .goal {
    grid-area: goal;
    margin-top: 0.25em;
    color: var(--text-soft);
    font-size: 0.875em;
    text-align: center;
  }

  .own {
    --avatar-size: 1.875em;
    --name-size: 0.8125em;
    display: flex;
    grid-area: own;
    gap: 0.375rem;
    align-items: center;
    justify-self: center;
    width: min(100%, 24em);
    min-height: var(--target);
    margin-top: 0.25em;
  }

  .badge {
    flex: 1;
    min-width: 0;
  }

  @container table (height < 26rem) and (width >= 36rem) {
    .layout {
      grid-template:
        'seats seats' auto
        'piles goal' auto
        'piles prompt' minmax(0, 1fr)
        'piles own' auto
        'hand calls' auto / minmax(0, 1fr) 22rem;
      padding-inline: 0.5rem;
    }

    /* A hand that can call is a small one. Any other needs the whole width. */
    .layout:not(:has(:global(.calls))) > :global(.hand) {
      grid-column: 1 / -1;
    }
  }

  @container table (width >= 44rem) and (height >= 32rem) {
    .layout {
      padding: 0.75rem;
      font-size: 1.25rem;
    }
  }
</style>
