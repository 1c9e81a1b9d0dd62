<!-- @component The swap. Nothing is sent until the player is ready. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { t } from '../../language';
  import type { KaboomView } from '../../protocol';
  import CardButton from '../../felt/CardButton.svelte';
  import type { GameState, TableProps } from '../../felt/game';
  import { onHint } from '../../felt/hint.svelte';
  import { sameCards } from '../../felt/moves';
  import { fly } from '../../ui/motion';
  import { notify } from '../../ui/notify.svelte';
  import { markOf } from './cards';
  import { keepSwap, keptSwap } from './saved-swap';
  import { exchange, ROW, withFaceUp } from './swap';

  interface Props {
    now: GameState<KaboomView>;
    seat: number;
    play: TableProps['play'];
  }

  let { now, seat, play }: Props = $props();

  const { view, table, parts } = $derived(now);
  const ROWS = [
    ['kaboom-face-up', 'kaboom-for-later'],
    ['kaboom-in-hand', 'kaboom-to-play-first'],
  ] as const;

  let six = $state.raw(untrack(() => keptSwap(table, seat, [...view.face_up[seat], ...view.hand])));
  let picked = $state<number | null>(null);
  const buttons: HTMLElement[] = $state([]);

  const ready = $derived(parts.find(({ cards }) => sameCards(cards, six.slice(0, ROW))));

  onHint(() => (picked = null));

  async function arrange(cards: string[]) {
    const old = six;
    [six, picked] = [cards, null];
    keepSwap(table, seat, cards);
    await tick();
    const moved = [...cards.keys()].filter((at) => cards[at] !== old[at]);
    for (const at of moved) {
      const from = moved.find((place) => old[place] === cards[at]) ?? at;
      fly(buttons[at], { from: buttons[from] });
    }
  }

  function tap(at: number) {
    if (picked !== null && picked < ROW !== at < ROW) arrange(exchange(six, picked, at));
    else picked = picked === at ? null : at;
  }

  function advise() {
    const move = parts.find(({ text }) => text === now.suggested);
    if (!move) return;
    const best = withFaceUp(six, move.cards);
    if (best === six) notify(t('kaboom-best-already'));
    arrange(best);
  }
</script>

<div class="rows">
  {#each ROWS as [label, use], row (label)}
    <div
      class="row as-dealt"
      role="group"
      aria-label={t(label)}
      data-area={row ? 'hand' : 'face-up'}
      data-place={row ? null : `table-${seat}`}
    >
      <p class="as-read"><b class="display">{t(label)}</b>{t(use)}</p>
      {#each six.slice(row * ROW, (row + 1) * ROW) as card, column (column)}
        {const at = $derived(row * ROW + column)}
        <CardButton
          {card}
          mark={markOf(card, view.powers)}
          selected={picked === at}
          onclick={() => tap(at)}
          bind:element={buttons[at]}
        />
      {/each}
    </div>
  {/each}
</div>
<div class="actions">
  <button class="button" onclick={advise}>{t('kaboom-suggest')}</button>
  <button class="button go main" data-control="ready" onclick={() => ready && play(ready.text)}>
    {t('kaboom-ready')}
  </button>
</div>

<style>
  .rows {
    container-type: size;
    display: flex;
    flex-wrap: wrap;
    place-content: space-evenly;
    min-height: 9.5em;
    margin-block: 0.375em;
  }

  .row {
    --card-width: min((50cqh - 0.7em) / 1.4, 21cqw);
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
    width: 100%;
    padding-top: 0.625em;
  }

  p {
    width: 6em;
    font-size: 0.8125em;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  b {
    display: block;
    font-size: 1.45em;
  }

  @container (aspect-ratio > 4.8) {
    .row {
      --card-width: min(100cqh / 1.7, 11cqw);
      width: auto;
    }
  }

  @container table (width < 20rem) {
    .rows {
      min-height: 12em;
    }

    .row {
      --card-width: 24cqw;
      flex-wrap: wrap;
    }

    p {
      width: 100%;
      text-align: center;
    }

    b {
      display: inline;
      margin-inline-end: 0.3em;
    }
  }

  @container table (width >= 60rem) and (height >= 32rem) and (aspect-ratio > 1.3) {
    .rows {
      min-height: 8em;
    }
  }
</style>
