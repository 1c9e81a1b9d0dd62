<!-- @component The next step of the turn. Once it is all chosen, the button that plays it. -->
<script lang="ts">
  import { marked, t } from '../../language';
  import Marked from '../../language/Marked.svelte';
  import type { CountdownView, MoveParts } from '../../protocol';
  import type { GameState } from '../../felt/game';
  import { can } from '../../felt/moves';
  import { getOccupants } from '../../felt/occupants';
  import { cardsOf, PILES, type Group, type Source } from './turn';

  interface Props {
    now: GameState<CountdownView>;
    cards: Group | null;
    source: Source | null;
    turns: MoveParts[];
    send: (discard: MoveParts) => void;
  }

  let { now, cards, source, turns, send }: Props = $props();

  const occupantAt = getOccupants();
  const { view, legal } = $derived(now);
  const topOf = (pile: number) => view.piles[pile].slice(-1);

  const step = $derived.by(() => {
    if (view.turn === null) return t('countdown-round-over');
    if (!legal.length) return t('countdown-now-playing', { name: occupantAt(view.turn).who });
    if (view.covered !== null) return t('countdown-now-take');
    if (!can(now.parts, 'discard')) return t('countdown-make-call');
    return t(cards ? 'countdown-tap-to-take' : 'countdown-tap-to-discard');
  });
</script>

<!-- Each button stands on the side of the pile that it covers. -->
<div class="prompt as-dealt">
  {#each turns as turn (turn.place)}
    <button
      class="button primary as-read"
      data-control="discard-{PILES[turn.place!]}"
      onclick={() => send(turn)}
    >
      {#if turns.length > 1}
        {const pile = $derived({ card: topOf(turn.place!), side: PILES[turn.place!] })}
        <Marked message={marked('countdown-cover-and-draw', pile)}>
          {#snippet slot(words)}<small>{words}</small>{/snippet}
        </Marked>
      {:else if cards && source === 'deck'}
        {t('countdown-discard-and-draw', { cards: cardsOf(cards) })}
      {:else if cards && typeof source === 'number'}
        {t('countdown-discard-and-take', { cards: cardsOf(cards), card: topOf(source) })}
      {/if}
    </button>
  {:else}
    <p class={['display as-read', { yours: legal.length }]}>
      {step}
    </p>
  {/each}
</div>

<style>
  .prompt {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    min-height: 2.75em;
  }

  p {
    padding: 0.35em 0.9em;
    color: var(--text-soft);
    font-size: 1.125em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .yours {
    border: 0.125rem solid var(--ink);
    border-radius: 1.2em;
    background: var(--mustard);
    color: var(--ink);
  }

  button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    max-width: 19em;
    min-height: 2.44em;
    padding: 0 0.5rem;
    font-size: 1.125em;
  }

  small {
    font: 600 0.65em/1.1 var(--font-body);
    letter-spacing: 0;
  }

  @container table (width < 20rem) {
    .prompt {
      flex-direction: column;
      align-items: stretch;
    }
  }
</style>
