<!-- @component One game on the home page: a strip on a phone, a poster on a wide screen. -->
<script lang="ts">
  import Card from '../../ui/art/Card.svelte';
  import Emblem from '../../ui/art/Emblem.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import type { Game } from '../../games/catalog';
  import { lookOf } from '../../games/looks';
  import { marked, t } from '../../language';
  import Marked from '../../language/Marked.svelte';
  import { go } from '../../address/route.svelte';
  import { lastOf } from '../../features/rules/saved';
  import { nameOfRules } from '../../features/rules/presets';

  interface Props {
    game: Game;
    /** Someone who has never played here is pointed to the lesson. */
    newcomer: boolean;
    onplay: () => void;
    onrules: () => void;
    onsetup: () => void;
  }

  let { game, newcomer, onplay, onrules, onsetup }: Props = $props();

  const look = $derived(lookOf(game.name));
  const { seats, rules } = $derived(lastOf(game));
  const usual = $derived(seats === game.solo_seats && !Object.keys(rules).length);
</script>

<div class="poster" style:--colour={look.colour}>
  <div class="play">
    <span class="art" aria-hidden="true">
      <span class="fan">
        {#each look.poster as card, index (card)}
          <span style:--turn={index - 1}><Card {look} {card} /></span>
        {/each}
      </span>
      <Emblem {look} />
    </span>
    <span class="words">
      <button
        class="title display"
        aria-label={t('home-play-game', { game: game.title })}
        data-play={game.name}
        onclick={onplay}
      >
        {game.title}
        <Icon name="play" />
      </button>
      {#if usual}
        {game.tagline}
      {:else}
        <b class="rules">{nameOfRules(game, seats, rules)}</b>
        {t('home-players', { count: seats })}
      {/if}
    </span>
  </div>
  <div class="guides display">
    <button class={{ invited: newcomer }} onclick={() => go(`/learn/${game.name}`)}>
      <Marked message={marked('home-learn', { game: game.title })} />
      {#if newcomer}<small>{t('home-in-a-minute')}</small>{/if}
    </button>
    <button onclick={onrules}>
      <Marked message={marked('home-rules', { game: game.title })} />
    </button>
    <button
      class="setup"
      aria-label={t('home-change-setup', { game: game.title })}
      onclick={onsetup}
    >
      <Icon name="sliders" />
    </button>
  </div>
</div>

<style>
  .poster {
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

  button {
    --focus: var(--ink);
    outline-offset: -0.3125rem;
  }

  .play {
    --emblem-size: clamp(32px, 60vw - 160px, 56px);
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    container-type: inline-size;
  }

  .poster:has(.title:active) {
    translate: 0.125rem 0.125rem;
  }

  .art {
    position: relative;
    display: grid;
    place-content: center;
    padding: 6px;
    background: repeating-conic-gradient(#fff5 0 15deg, #fff2 0 30deg);
  }

  .fan {
    display: none;
  }

  .words {
    align-self: center;
    padding-block: 0.125rem;
    padding-inline: 0.5rem 0.25rem;
    font-size: 0.8125rem;
    line-height: 1.15;
    overflow-wrap: break-word;
  }

  .title {
    display: block;
    padding-bottom: 0.125rem;
    outline: none;
    /* The longest title and its arrow are just over six em wide. */
    font-size: min(1.5rem, (100cqi - var(--emblem-size) - 24px) / 6.2);
    text-align: start;
    white-space: nowrap;
  }

  /* The whole poster takes the tap. */
  .title::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 0.75rem;
  }

  .title:focus-visible::after {
    outline: 0.1875rem solid var(--ink);
    outline-offset: -0.3125rem;
  }

  .title :global(svg) {
    width: 0.75em;
  }

  .guides {
    display: grid;
    grid-template-columns: auto var(--target);
    gap: 0.125rem;
    padding-inline-start: 0.1875rem;
    background: var(--ink);
  }

  .guides button {
    position: relative;
    min-height: var(--target);
    padding-inline: 0.5rem;
    background: var(--cream);
  }

  .guides :first-child {
    grid-column: span 2;
  }

  .guides .setup {
    padding: 0;
    font-size: 1.25rem;
  }

  .rules {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .guides .invited {
    background: var(--lime);
  }

  small {
    display: block;
    font: 700 0.6875rem/1.1 var(--font-body);
    letter-spacing: 0;
  }

  /* Large text, or three abreast: the guides go underneath. */
  @media (max-width: 19rem),
    ((min-width: 40rem) and (orientation: landscape)),
    ((min-width: 50rem) and (min-height: 36rem)) {
    .poster {
      grid-template: 1fr auto / minmax(0, 1fr);
    }

    .words {
      padding-block: 0.5rem;
    }

    .guides {
      grid-template-columns: 3fr 2fr minmax(var(--target), 1fr);
      padding: 0.1875rem 0 0;
    }

    .guides :first-child {
      grid-column: auto;
    }
  }

  @media (min-width: 40rem) and (orientation: landscape) {
    .play {
      min-height: 40vh;
    }

    .title {
      font-size: 1.375rem;
    }
  }

  @media (min-width: 50rem) and (min-height: 36rem) {
    .guides {
      font-size: 1.25rem;
    }

    .poster:hover {
      translate: 0 -0.375rem;
    }

    .play {
      grid-template: auto 1fr / 1fr;
      min-height: 0;
    }

    .art {
      --emblem-size: 6.5rem;
      place-content: end;
      height: clamp(9rem, 26vh, 15rem);
      border-bottom: 0.1875rem solid var(--ink);
    }

    .art > :global(svg) {
      position: relative;
    }

    .fan {
      --card-width: clamp(4.5rem, 12vh, 6rem);
      --shade: var(--ink);
      position: absolute;
      inset-block: 0 8%;
      inset-inline: 0 18%;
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
