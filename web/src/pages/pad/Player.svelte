<!-- @component One player's score, with a button for each feat that takes only a tap. -->
<script lang="ts">
  import Avatar from '../../ui/art/Avatar.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import { nameOf, t } from '../../language';
  import type { PadAward, PadFeat, PadScores } from '../../protocol';

  interface Props {
    name: string;
    seat: number;
    scores: PadScores;
    /** What the last round brought. */
    award?: PadAward;
    /** Whether that round was a play-off, which brings no points. */
    playoff?: boolean;
    feats: PadFeat[];
    onfeat: (letter: string) => void;
  }

  let { name, seat, scores, award, playoff, feats, onfeat }: Props = $props();

  const { target, unit, winner } = $derived(scores);
  const score = $derived(scores.scores[seat]);
  const leads = $derived(
    winner === null ? score > 0 && score === Math.max(...scores.scores) : winner === seat,
  );
</script>

<li class="panel" aria-label={nameOf(name)}>
  <div class="who">
    <Avatar avatar={seat} />
    <b>{nameOf(name)}</b>
    <p class="display">
      {#key score}<span class="score">{score}</span>{/key}
      <small>{t(unit === 'point' ? 'pad-unit-points' : 'pad-unit-wins', { count: score })}</small>
    </p>
  </div>
  {#if award}<p class="award">
      {#if playoff}
        <b>{t('pad-playoff')}</b>
      {:else if unit === 'point'}
        <b dir="ltr">+{award.points}</b>
      {:else}
        <b>{t('pad-gained-points', { count: award.points })}</b>
      {/if}
      {award.reason}
    </p>{/if}
  {#if leads}
    <span class="crown"><Icon name="crown" /><span class="spoken">{t('pad-leader')}</span></span>
  {/if}
  {#if target}
    <div class="track"><div style:width="{Math.min(100, (100 * score) / target)}%"></div></div>
  {/if}
  {#if feats.length}
    <div class="feats">
      {#each feats as { letter, label, points }, at (letter)}
        <button
          class={['button', ['primary', 'go', 'gold'][at]]}
          aria-label={t('pad-feat-button', { name, points: points!, feat: label })}
          onclick={() => onfeat(letter)}
        >
          <span class="as-dealt">+{points}</span> <small>{label}</small>
        </button>
      {/each}
    </div>
  {/if}
</li>

<style>
  li {
    --avatar-size: 2.5em;
    position: relative;
    display: grid;
    gap: 0.375em;
    grid-template-rows: 1fr;
    padding: 0.375em 0.375em 0.5em;
    font-size: clamp(1rem, 2.25vmin, 1.25rem);
  }

  .who {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 0.375em;
    align-content: center;
    align-items: center;
  }

  .who > :global(svg) {
    grid-row: span 2;
  }

  b {
    font-size: 0.875em;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .score {
    display: inline-block;
    font-size: 1.75em;
    line-height: 1;
    animation: swell 400ms var(--spring);
  }

  p small {
    color: var(--text-soft);
  }

  .award {
    color: var(--text-soft);
    font-size: 0.75em;
    line-height: 1.15;
  }

  .award b {
    color: var(--text);
    font-size: 1.125em;
  }

  .crown {
    position: absolute;
    top: -0.5em;
    inset-inline-start: -0.375em;
    display: grid;
    padding: 0.1875em;
    border: 0.125rem solid var(--ink);
    border-radius: 50%;
    background: var(--mustard);
    color: var(--ink);
    rotate: -18deg;
  }

  .track {
    height: 0.375em;
    border-radius: 1em;
    background: var(--well);
  }

  .track div {
    height: 100%;
    border-radius: inherit;
    background: var(--colour);
    transition: width 400ms;
  }

  .feats {
    display: flex;
    gap: 0.25rem;
  }

  button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    padding: 0.125rem 0;
    box-shadow: 0.0625rem 0.125rem 0 var(--shade);
    font-size: 1.0625em;
    line-height: 1;
  }

  button:nth-child(3) {
    flex: 1.25;
  }

  button small {
    font: 700 0.625em/1 var(--font-body);
    letter-spacing: 0;
    overflow-wrap: anywhere;
  }

  @keyframes swell {
    from {
      scale: 1.6;
    }
  }
</style>
