<!-- @component The end of a lesson: what to remember, and the way to a real game. -->
<script lang="ts">
  import { readOnArrival } from '../../features/access/narration.svelte';
  import Emblem from '../../ui/art/Emblem.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import { href } from '../../address/links';
  import type { Game } from '../../games/catalog';
  import { lookOf } from '../../games/looks';
  import { openAlone } from '../home/open';
  import { sentences, t } from '../../language';
  import { Opener } from '../../features/loading/opener.svelte';
  import { warmUp } from '../../net/api';
  import { hush } from '../../ui/sound/voice.svelte';

  let { game, recap, onagain }: { game: Game; recap: string[]; onagain: () => void } = $props();

  const opener = new Opener();
  $effect(warmUp);
  readOnArrival(() => sentences(t('lesson-ready', { game: game.title }), ...recap));
  $effect(() => hush);

  // By the rules that were just taught, whatever this device last played.
  const playForReal = () =>
    opener.enter(() => openAlone(game, 'easy', { seats: game.solo_seats, rules: {} }));
</script>

<main>
  <div class="panel">
    <header class="flow" style:background={lookOf(game.name).colour}>
      <Emblem look={lookOf(game.name)} />
      <h1 tabindex="-1" {@attach (heading) => heading.focus()}>
        {t('lesson-ready', { game: game.title })}
      </h1>
    </header>
    <ul>
      {#each recap as line, at (at)}<li><Icon name="check" /><span>{line}</span></li>{/each}
    </ul>
    <div class="row">
      <button class="button primary" onclick={playForReal}>
        <Icon name="play" />{t('lesson-play')}
      </button>
      <button class="button" onclick={onagain}><Icon name="again" />{t('lesson-again')}</button>
      <a class="button" href={href('/')}><Icon name="home" />{t('home')}</a>
    </div>
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 100dvh;
    padding: 0.75rem;
  }

  .panel {
    width: min(100%, 34rem);
    overflow: clip;
  }

  header {
    --emblem-size: clamp(3.5rem, 17vh, 7rem);
    gap: 0.25rem 0.75rem;
    justify-content: center;
    padding: 0.75rem;
    border-bottom: var(--border);
    color: var(--ink);
    text-align: center;
  }

  h1 {
    font-size: 1.75rem;
    outline: none;
  }

  ul {
    display: grid;
    gap: 0.5rem;
    padding: 1rem;
    font-weight: 600;
  }

  li {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.5rem;
    color: var(--text-good);
  }

  li span {
    color: var(--text);
  }

  .row {
    padding: 0 1rem 1rem;
  }

  .row .primary {
    flex-basis: 100%;
    min-height: 3.25rem;
    font-size: 1.375rem;
  }
</style>
