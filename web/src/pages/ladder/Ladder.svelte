<!-- @component The pages at `/ladder` and `/ladder/GAME`: the bots in order, and whom to play next. -->
<script lang="ts">
  import './words';
  import { linkTo } from '../../address/route.svelte';
  import { Opener } from '../../features/loading/opener.svelte';
  import { figureOf } from '../../features/rating/figure';
  import { isHistoryRead, playedGames, progressIn } from '../../features/rating/progress.svelte';
  import { gamesOf } from '../../games/catalog';
  import { lookOf } from '../../games/looks';
  import { t } from '../../language';
  import { warmUp } from '../../net/api';
  import type { Catalog } from '../../protocol';
  import Emblem from '../../ui/art/Emblem.svelte';
  import Avatar from '../../ui/art/Avatar.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import Page from '../../ui/Page.svelte';
  import { openAlone } from '../home/open';
  import { rivalsIn } from './rivals';
  import Rung from './Rung.svelte';
  import { ladderSetup } from './setup';
  import Tower from './Tower.svelte';

  let { catalog, name }: { catalog: Catalog; name: string } = $props();

  const games = $derived(gamesOf(catalog));
  const wanted = $derived(name || playedGames()?.[0]?.game);
  const game = $derived(games.find((it) => it.name === wanted) ?? games[0]);
  const progress = $derived(progressIn(game));
  const { rungs, others } = $derived(rivalsIn(catalog, game, progress));
  const next = $derived(rungs.find((rung) => rung.next)!);
  const opener = new Opener();
  $effect(warmUp);

  const play = (bot: string) => opener.enter(() => openAlone(game, bot, ladderSetup(game)));
</script>

<Page title={t('ladder-title')} colour={lookOf(game.name).colour}>
  {#if isHistoryRead()}
    <div class="ladder">
      <div class="side column">
        <nav class="display" aria-label={t('ladder-games')}>
          {#each games as each (each.name)}
            <a {...linkTo(`/ladder/${each.name}`)} aria-current={each === game && 'page'}>
              <Emblem look={lookOf(each.name)} />{each.title}
            </a>
          {/each}
        </nav>
        <section class="panel" aria-label={t('ladder-next-rival')}>
          <div class="rival">
            <Avatar bot={next.bot} />
            <div>
              <p class="display">{t('ladder-next-rival')}</p>
              <h2>{next.name}</h2>
              <p class="habit">{next.habit}</p>
            </div>
            <button class="button" onclick={() => play(next.bot)}>
              <Icon name="play" />
              {t('ladder-play', { name: next.name })}
            </button>
          </div>
          <div class="standing">
            <p class="display">{t('results-rating', { rating: figureOf(progress.rating) })}</p>
            <p class="soft">
              {progress.games
                ? t('ladder-tally', {
                    beaten: rungs.filter(({ beaten }) => beaten).length,
                    rungs: rungs.length,
                  })
                : t('ladder-welcome')}
            </p>
          </div>
        </section>
      </div>
      <Tower {rungs} rating={progress.rating} onplay={play} />
      <div class="rest column">
        {#if others.length}
          <h2>{t('ladder-others')}</h2>
          {#each others as rival (rival.bot)}<Rung {rival} onplay={play} />{/each}
        {/if}
        <p class="soft">
          {t('ladder-what-counts')}
        </p>
      </div>
    </div>
  {/if}
</Page>

<style>
  .ladder {
    display: grid;
    grid-template-columns: minmax(0, 32rem);
    gap: 0.75rem;
    justify-content: center;
  }

  nav {
    --emblem-size: 1.5rem;
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--well);
  }

  a {
    display: flex;
    flex: auto;
    gap: 0.25rem;
    align-items: center;
    justify-content: center;
    min-height: var(--target);
    padding-inline: 0.375rem;
    border: 0.125rem solid transparent;
    border-radius: inherit;
    text-decoration: none;
  }

  a[aria-current='page'] {
    border-color: var(--ink);
    background: var(--colour);
    color: var(--ink);
  }

  section {
    overflow: hidden;
  }

  .rival {
    --avatar-size: 96px;
    --face: 60px;
    --focus: var(--ink);
    display: flex;
    flex-wrap: wrap;
    gap: 0.625rem 0.75rem;
    align-items: center;
    padding: 12px;
    background:
      repeating-conic-gradient(at var(--face) 60px, #fff4 0 15deg, #fff1 0 30deg), var(--colour);
    color: var(--ink);
  }

  :global([dir='rtl']) .rival {
    --face: calc(100% - 60px);
  }

  .rival > div {
    flex: 1 1 9rem;
    overflow-wrap: anywhere;
  }

  .rival h2 {
    font-size: 2rem;
  }

  .habit {
    font-size: 0.9375rem;
    font-weight: 600;
    line-height: 1.2;
  }

  .rival .button {
    flex: 1 0 100%;
    min-height: 3rem;
    border-color: var(--ink);
    background: var(--cream);
    font-size: 1.25rem;
  }

  .standing {
    padding: 8px 12px;
  }

  .standing .display,
  .rest h2 {
    font-size: 1.25rem;
  }

  @media (max-width: 22rem) {
    a > :global(svg) {
      display: none;
    }
  }

  @media (min-width: 50rem) {
    .ladder {
      grid-template: auto 1fr / 24rem minmax(0, 32rem);
      gap: 1rem 1.5rem;
      align-items: start;
    }

    .ladder > :global(section) {
      grid-area: 1 / 2 / 3;
    }

    .rival {
      --avatar-size: 128px;
    }
  }
</style>
