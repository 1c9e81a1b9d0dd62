<!-- @component The goal of the match, and at last its winner. -->
<script lang="ts">
  import Avatar from '../../ui/art/Avatar.svelte';
  import Emblem from '../../ui/art/Emblem.svelte';
  import type { Game } from '../../games/catalog';
  import { lookOf } from '../../games/looks';
  import { t } from '../../language';
  import type { PadScores } from '../../protocol';
  import { named } from './sheet';

  let { game, scores, names }: { game: Game; scores: PadScores; names: string[] } = $props();

  const { winner, goal } = $derived(scores);
</script>

<div class={['beside', { won: winner !== null }]} role="status">
  {#if winner === null}
    <Emblem look={lookOf(game.name)} />
    <h2>{named(goal, names)}</h2>
  {:else}
    <Avatar avatar={winner} />
    <h2>{t('pad-winner', { name: names[winner] })} <small>{goal}</small></h2>
  {/if}
</div>

<style>
  div {
    --emblem-size: 1.75em;
    --avatar-size: 2.75em;
    gap: 0.5em;
    justify-content: center;
    padding: 0.25em 0.5em;
    border: var(--border);
    border-radius: 1rem;
    background: repeating-conic-gradient(var(--night) 0 10deg, var(--ink) 0 20deg);
    color: var(--cream);
    font-size: clamp(1.25rem, 4.5vmin, 2rem);
  }

  h2 {
    font-size: 1em;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--cream);
    font-size: 0.625em;
  }

  .won {
    padding-block: 0.625em;
    color: var(--mustard);
    animation: arrive 600ms var(--spring);
  }

  @keyframes arrive {
    from {
      rotate: -6deg;
      scale: 0.4;
    }
  }
</style>
