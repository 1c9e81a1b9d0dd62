<!-- @component One game on the home page: a ticket on a phone, a poster on a wide screen. -->
<script lang="ts">
  import Card from '../../ui/art/Card.svelte';
  import Emblem from '../../ui/art/Emblem.svelte';
  import Avatar from '../../ui/art/Avatar.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import { nameOfBot } from '../../games/cast';
  import type { Game } from '../../games/catalog';
  import { lookOf } from '../../games/looks';
  import { t } from '../../language';
  import { billOf } from '../../features/rating/company';
  import { lastOf } from '../../features/rules/saved';
  import { nextRival } from '../../features/rating/progress.svelte';
  import type { Catalog, CheckedRules } from '../../protocol';
  import Stub from './Stub.svelte';

  interface Props {
    catalog: Catalog;
    game: Game;
    newcomer: boolean;
    /** With no `setup`, as this device last played it. */
    onplay: (setup?: CheckedRules) => void;
    onsetup: () => void;
  }

  let { catalog, game, newcomer, onplay, onsetup }: Props = $props();

  const id = $props.id();
  const look = $derived(lookOf(game.name));
  const rival = $derived(nextRival(game));
  const names = $derived(
    billOf(game, rival, lastOf(game).seats - 1).map((bot) => nameOfBot(catalog, bot)),
  );
</script>

<div class="poster" style:--colour={look.colour}>
  <button
    class="play"
    aria-describedby="{id}-tagline {id}-rival"
    data-play={game.name}
    onclick={() => onplay()}
  >
    <span class="spoken">{t('home-play-game', { game: game.title })}</span>
    <span class="art" aria-hidden="true"><Emblem {look} /></span>
    <!-- They are read out as its description. -->
    <span class="words" aria-hidden="true">
      <span class="title display">{game.title} <Icon name="play" /></span>
      <span id="{id}-tagline" class={['tagline', { known: !newcomer }]}>{game.tagline}</span>
      <span id="{id}-rival" class="rival display">
        <Avatar bot={rival} />
        {t('home-against', { name: names })}
      </span>
    </span>
    <span class="fan" aria-hidden="true">
      {#each look.poster as card, index (card)}
        <span style:--turn={index - 1}><Card {look} {card} /></span>
      {/each}
    </span>
  </button>
  <Stub {game} {onplay} {onsetup} />
</div>

<style>
  .poster {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    overflow: hidden;
    border: 0.1875rem solid var(--ink);
    border-radius: 1rem;
    background: var(--colour);
    box-shadow: 0.25rem 0.25rem 0 var(--shade);
    color: var(--ink);
    transition: translate 160ms var(--spring);
  }

  .poster:has(.play:active) {
    translate: 0.125rem 0.125rem;
  }

  .play {
    --emblem-size: clamp(32px, 45vw - 104px, 72px);
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: stretch;
    outline: none;
    text-align: start;
  }

  .play:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0.125rem;
    border: 0.1875rem solid var(--ink);
    border-radius: 0.75rem;
    pointer-events: none;
  }

  .art {
    display: grid;
    place-content: center;
    padding: 5px;
    background: repeating-conic-gradient(#fff5 0 15deg, #fff2 0 30deg);
  }

  .words {
    display: grid;
    gap: 0.125rem;
    align-content: center;
    justify-items: start;
    padding-block: 0.1875rem;
    padding-inline: 0.4375rem 0.25rem;
    container-type: inline-size;
  }

  .title {
    /* The longest title and its arrow are just over six em wide. */
    font-size: min(1.5rem, 100cqi / 6.2);
    white-space: nowrap;
  }

  .title :global(svg) {
    width: 0.75em;
  }

  .tagline {
    font-size: 0.75rem;
    max-width: 100%;
    line-height: 1.15;
    overflow-wrap: break-word;
  }

  .rival {
    --avatar-size: 1.875rem;
    display: flex;
    gap: 0.3em;
    align-items: center;
    font-size: 0.875rem;
  }

  .fan {
    --card-width: 2.125rem;
    --shade: var(--ink);
    display: none;
    place-content: center;
    width: 5rem;
  }

  /* It takes the place of a stub. */
  .play:only-child .fan {
    display: grid;
  }

  .fan > span {
    grid-area: 1 / 1;
    rotate: calc(var(--turn) * 15deg - 4deg);
    transform-origin: 50% 130%;
    transition: rotate 250ms var(--spring);
  }

  /* On a short phone, it makes room for what is going on. */
  @media (max-height: 39rem) and (orientation: portrait) {
    .known {
      display: none;
    }
  }

  @media (min-height: 42rem) and (min-width: 23rem) {
    .tagline {
      font-size: 0.875rem;
    }

    .rival {
      --avatar-size: 2.25rem;
      font-size: 1rem;
    }
  }

  @container (max-width: 17.5rem) {
    .poster {
      grid-template: 1fr auto / minmax(0, 1fr);
    }

    .play:only-child .fan {
      display: none;
    }
  }

  @media ((min-width: 40rem) and (orientation: landscape)),
    ((min-width: 50rem) and (min-height: 36rem)) {
    .play {
      --emblem-size: 2.5rem;
      grid-template: auto 1fr / minmax(0, 1fr);
    }

    .art {
      grid-area: 1 / 1;
      place-content: end start;
      border-bottom: 0.1875rem solid var(--ink);
    }

    .play:only-child .fan {
      display: none;
    }
  }

  @media (min-width: 50rem) and (min-height: 36rem) {
    .poster:hover {
      translate: 0 -0.375rem;
    }

    .art {
      --emblem-size: 6.5rem;
      height: clamp(10rem, 29vh, 16rem);
    }

    .art > :global(svg) {
      z-index: 1;
    }

    .fan,
    .play:only-child .fan {
      --card-width: clamp(4.25rem, 11.5vh, 6rem);
      display: grid;
      grid-area: 1 / 1;
      width: auto;
      padding-block-start: 2.25rem;
      padding-inline-start: 20%;
    }

    .fan > span {
      transform-origin: 50% 170%;
    }

    .poster:hover .fan > span {
      rotate: calc(var(--turn) * 20deg - 4deg);
    }

    .words {
      grid-template-rows: auto 1fr auto;
      gap: 0.25rem;
      padding: 0.75rem 1rem;
    }

    .title {
      font-size: 2.25rem;
    }

    .tagline {
      font-size: 1rem;
    }

    .rival {
      --avatar-size: 3.25rem;
      font-size: 1.25rem;
    }
  }
</style>
