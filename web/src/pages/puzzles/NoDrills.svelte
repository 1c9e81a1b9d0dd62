<!-- @component When no drill is waiting: how a round went, and how to get more. -->
<script lang="ts">
  import Confetti from '../../ui/art/Confetti.svelte';
  import Avatar from '../../ui/art/Avatar.svelte';
  import { linkTo } from '../../address/route.svelte';
  import { loadDrills, type Drill } from '../../device/drills';
  import type { PlayedGame } from '../../device/history/game';
  import { reviewPartsOf } from '../../games/review';
  import { t } from '../../language';

  interface Props {
    /** Newest first. */
    games: PlayedGame[];
    /** In the round that has just ended, if any. */
    asked: number;
    right: number;
    onpractise: (drills: Drill[]) => void;
  }

  let { games, asked, right, onpractise }: Props = $props();

  const { open, learned } = $derived(loadDrills());
  const last = $derived(
    games.find(({ game, code, own }) => code && own.length && !reviewPartsOf(game).race),
  );
  const heading = $derived.by(() => {
    if (asked) return t('puzzles-drills-right', { right, asked });
    return t(open.length || learned.length ? 'puzzles-none-due' : 'puzzles-no-drills');
  });
</script>

<main>
  <div class="panel column">
    <Avatar bot="vega" />
    <h2 tabindex="-1" {@attach (node) => void (asked && node.focus())}>{heading}</h2>
    {#if open.length || learned.length}
      <p><b>{t('puzzles-drills-tally', { open: open.length, learned: learned.length })}</b></p>
    {/if}
    <p>{t('puzzles-get-drills')}</p>
    {#if last}
      <a class="button primary" {...linkTo(`/review?kept=${last.id}&seat=${last.own[0]}`)}>
        {t('puzzles-review-last')}
      </a>
    {:else}
      <a class="button primary" {...linkTo('/')}>{t('puzzles-play-a-game')}</a>
    {/if}
    {#if open.length}
      <button class="button" onclick={() => onpractise(open)}>{t('puzzles-practise')}</button>
    {/if}
  </div>
  {#if asked && right === asked}<Confetti />{/if}
</main>

<style>
  main {
    position: relative;
    display: grid;
    place-items: center;
    padding: 12px;
  }

  .panel {
    z-index: 1;
    --avatar-size: 4.5rem;
    width: min(100%, 26rem);
    padding: 16px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .panel > :global(:first-child) {
    justify-self: center;
  }

  h2 {
    outline: none;
  }
</style>
