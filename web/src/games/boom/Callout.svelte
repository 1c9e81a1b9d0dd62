<!-- @component What the count asks for, or why the race has stopped, with the pauser's choices. -->
<script lang="ts">
  import type { BoomView, News } from '../../protocol';
  import type { GameState, TableProps } from '../game';

  interface Props {
    now: GameState<BoomView>;
    nameOf: (seat: number) => string;
    boom?: News;
    play: TableProps['play'];
  }

  let { now, nameOf, boom, play }: Props = $props();

  const { view, legal, wait } = $derived(now);
  const wilds = $derived(legal.filter((move) => move.startsWith('wild ')));
  const wanted = $derived(
    view.wanted.length > 2 ? 'any number' : view.wanted.map((n) => `a ${n}`).join(' or '),
  );

  const [text, tone] = $derived.by(() => {
    if (view.over) return ['Game over'];
    if (wait?.kind === 'ready') return ['Get ready…'];
    if (wait?.kind === 'beat') {
      const scored = boom?.seat == null ? 'Boom!' : `${nameOf(boom.seat)} +${boom.amount}!`;
      return [`${scored} The lead is a ${view.count}`, 'orange'];
    }
    if (!view.wanted.length) return ['The hand is over'];
    if (legal.includes('resume')) return [`Your Pause: play ${wanted}`, 'mustard'];
    if (view.paused_by !== null) return [`${nameOf(view.paused_by)} paused: their play`, 'sky'];
    if (now.you.nudge) return ['You can play! Tap a lit card', 'mustard'];
    if (view.sheltered) return [`Sheltered: play ${wanted}`, 'lime'];
    return view.count === 1 ? [`Boom it, or play ${wanted}`, 'orange'] : [`Play ${wanted}`];
  });
</script>

<div class="callout">
  <p class={['display', { tone }]} style:background={tone && `var(--${tone})`}>{text}</p>
  {#if legal.includes('resume')}
    <button class="button go" onclick={() => play('resume')}>Resume</button>
  {/if}
  {#if wilds.length > 2}
    <div class="wilds display" role="group" aria-label="Play your Wild as any number">
      Wild as
      {#each wilds as move (move)}
        <button class="button round" aria-label="Wild as {move.at(-1)}" onclick={() => play(move)}>
          {move.at(-1)}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .callout {
    z-index: 1;
    display: grid;
    grid-area: callout;
    grid-auto-flow: column;
    gap: 0.375rem;
    place-content: center;
    align-items: center;
    min-height: var(--target);
    margin-bottom: 0.2em;
  }

  p {
    padding: 0.3em 0.7em;
    border: 0.125rem solid transparent;
    border-radius: 1.2em;
    font-size: 1.25em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .tone {
    border-color: var(--ink);
    color: var(--ink);
    font-size: 1.0625em;
  }

  .wilds {
    display: flex;
    grid-area: 2 / 1 / 3 / 3;
    gap: 0.375rem;
    align-items: center;
    justify-content: center;
  }
</style>
