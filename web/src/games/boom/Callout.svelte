<!-- @component What the count asks for, or why the race has stopped, with Resume or Pass. -->
<script lang="ts">
  import { t } from '../../language';
  import type { BoomView } from '../../protocol';
  import type { GameState, TableProps } from '../../felt/game';
  import { getOccupants } from '../../felt/occupants';
  import { withVerb } from '../../felt/moves';
  import Beat from './Beat.svelte';
  import type { Race } from './race.svelte';

  interface Props {
    now: GameState<BoomView>;
    race: Race;
    play: TableProps['play'];
    next: TableProps['next'];
  }

  let { now, race, play, next }: Props = $props();

  const occupantAt = getOccupants();
  const { view, parts, wait, choosing } = $derived(now);
  const { boom } = $derived(race);
  const wilds = $derived(parts.filter(({ wild_as }) => wild_as));
  const [resume] = $derived(withVerb(parts, 'resume'));
  const wanted = $derived({
    wants: view.wanted.length > 2 ? 'any' : 'these',
    cards: view.wanted.map(String),
  });
  const mayPass = $derived(!!choosing && !race.passed && race.lifted < 0);

  function pass() {
    race.passed = true;
    next();
  }

  const [text, tone] = $derived.by(() => {
    if (view.over) return [t('boom-game-over')];
    if (wait?.kind === 'ready') return [t('boom-get-ready')];
    if (wait?.kind === 'beat') {
      const card = `${view.count}`;
      if (boom?.seat == null) return [t('boom-lead', { card }), 'orange'];
      const scored = { name: occupantAt(boom.seat).who, points: boom.amount, card };
      return [t('boom-scored-and-lead', scored), 'orange'];
    }
    if (!view.wanted.length) return [t('boom-hand-over')];
    if (resume) return [t('boom-call-pause', wanted), 'mustard'];
    if (view.paused_by !== null) {
      return [t('boom-paused-to-play', { name: occupantAt(view.paused_by).who }), 'sky'];
    }
    if (now.you.nudge) return [t('boom-nudge'), 'mustard'];
    if (view.sheltered) return [t('boom-call-sheltered', wanted), 'lime'];
    if (view.count === 1) return [t('boom-call-boom', wanted), 'orange'];
    return [t('boom-call-play', wanted)];
  });
</script>

<div class="callout as-read">
  {#if choosing}<Beat {choosing} />{/if}
  <p class={['display', { tone }]} style:background={tone && `var(--${tone})`}>
    {text}
    {#if choosing}
      <small>{t('boom-priority', { name: occupantAt(choosing.first).who })}</small>
    {/if}
  </p>
  {#if resume}
    <button class="button go" onclick={() => play(resume.text)}>{t('boom-resume')}</button>
  {:else if now.table.paced && view.seat !== null}
    <button class="button" aria-disabled={!mayPass} onclick={() => mayPass && pass()}>
      {race.passed ? t('boom-passed') : t('boom-pass')}
    </button>
  {/if}
  {#if wilds.length > 2}
    <div class="wilds display" role="group" aria-label={t('boom-wild-as-any')}>
      {t('boom-wild-as')}
      {#each wilds as move (move.text)}
        <button
          class="button round"
          aria-label={t('boom-wild-as-number', { number: Number(move.wild_as) })}
          onclick={() => play(move.text)}
        >
          {move.wild_as}
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .callout {
    --avatar-size: 2.5em;
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    grid-area: callout;
    gap: 0.375em;
    align-items: center;
    justify-content: center;
    justify-self: center;
    width: min(100%, 30em);
    min-height: 2.9em;
  }

  p {
    flex: 1 1 8em;
    min-width: 0;
    padding: 0.25em 0.5em;
    border: 2px solid transparent;
    border-radius: 1.2em;
    font-size: 1.25em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  p:only-child {
    flex: initial;
    padding-inline: 0.7em;
  }

  p:has(small) {
    padding-block: 0.05em;
  }

  small {
    display: block;
    font: 700 0.65em/1.15 var(--font-body);
    letter-spacing: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .tone {
    border-color: var(--ink);
    color: var(--ink);
    font-size: 1.0625em;
  }

  .button {
    padding-inline: 0.5em;
    font-size: 1.125em;
  }

  .button:not(.round) {
    min-width: 4.25em;
  }

  .wilds {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375em;
    align-items: center;
    justify-content: center;
    width: 100%;
  }

  @container table (width < 20rem) {
    .callout {
      --avatar-size: 1.75em;
    }

    p {
      order: -1;
      flex-basis: 100%;
      font-size: 1.125em;
    }

    .button {
      min-width: 1.6em;
      min-height: 1.6em;
    }
  }

  @container table (width >= 44rem) and (height >= 32rem) {
    p {
      font-size: 1.5em;
    }

    .tone {
      font-size: 1.3em;
    }
  }
</style>
