<!-- @component One game on the home page: a strip on a phone, a poster on a wide screen. -->
<script lang="ts">
  import Card from '../art/Card.svelte';
  import Emblem from '../art/Emblem.svelte';
  import Icon from '../art/Icon.svelte';
  import { POSTERS, type Game } from '../games/catalog';

  let { game, onplay, onrules }: { game: Game; onplay: () => void; onrules: () => void } = $props();

  const poster = $derived(POSTERS[game.name]);
</script>

<div class="poster" style:--colour={poster.colour}>
  <button class="play" aria-label="Play {game.title}" onclick={onplay}>
    <span class="art" aria-hidden="true">
      <span class="fan">
        {#each poster.cards as card, index (card)}
          <span style:--turn={index - 1}><Card game={game.name} {card} /></span>
        {/each}
      </span>
      <Emblem game={game.name} />
    </span>
    <span class="words">
      <span class="title display">{game.title} <Icon name="play" /></span>
      {game.tagline}
    </span>
  </button>
  <button class="rules" aria-label="How to play {game.title}" onclick={onrules}>
    <Icon name="rules" />
  </button>
</div>

<style>
  .poster {
    position: relative;
    display: grid;
    container-type: inline-size;
    color: var(--ink);
    transition: translate 160ms var(--spring);
  }

  .play {
    display: grid;
    grid-template-columns: auto 1fr;
    overflow: hidden;
    border: 0.1875rem solid var(--ink);
    border-radius: 1rem;
    background: var(--colour);
    box-shadow: 0.25rem 0.25rem 0 var(--shade);
    text-align: left;
  }

  .poster:has(.play:active) {
    translate: 0.125rem 0.125rem;
  }

  .art {
    --emblem-size: 3.75rem;
    position: relative;
    display: grid;
    place-content: center;
    padding: 0.5rem 0.625rem;
    background: repeating-conic-gradient(#fff5 0 15deg, #fff2 0 30deg);
  }

  .fan {
    display: none;
  }

  .words {
    align-self: center;
    padding: 0.375rem 0.625rem;
    font-size: 0.875rem;
    line-height: 1.2;
  }

  .title {
    display: block;
    padding: 0.25rem 0;
    font-size: 1.625rem;
    overflow-wrap: anywhere;
  }

  .title :global(svg) {
    width: 0.75em;
  }

  .rules {
    position: absolute;
    top: 0;
    right: 0;
    width: var(--target);
    height: var(--target);
    border: 0.1875rem solid var(--ink);
    border-radius: 0 1rem;
    background: var(--cream);
  }

  @container (max-width: 18rem) {
    .play {
      grid-template-columns: 1fr;
    }
  }

  @media (min-width: 50rem) and (min-height: 36rem) {
    .poster:hover {
      translate: 0 -0.375rem;
    }

    .play {
      grid-template: auto 1fr / 1fr;
    }

    .art {
      --emblem-size: 6.5rem;
      place-content: end;
      height: clamp(10rem, 28vh, 15rem);
      border-bottom: 0.1875rem solid var(--ink);
    }

    .art > :global(svg) {
      position: relative;
    }

    .fan {
      --card-width: clamp(4.5rem, 12vh, 6rem);
      --shade: var(--ink);
      position: absolute;
      inset: 0 18% 8% 0;
      display: grid;
      place-content: center;
    }

    .fan span {
      grid-area: 1 / 1;
      rotate: calc(var(--turn) * 15deg - 4deg);
      transform-origin: 50% 170%;
      transition: rotate 250ms var(--spring);
    }

    .poster:hover .fan span {
      rotate: calc(var(--turn) * 20deg - 4deg);
    }

    .words {
      align-self: start;
      padding: 0.75rem 1rem 1rem;
      font-size: 1rem;
    }

    .title {
      font-size: 2.25rem;
    }
  }
</style>
