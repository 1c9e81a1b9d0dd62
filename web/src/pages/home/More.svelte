<!-- @component Everything that the home page keeps a tap away. -->
<script lang="ts">
  import { hosted } from '../../address/hosted';
  import { linkTo } from '../../address/route.svelte';
  import { loadProfile, saveProfile } from '../../device/profile';
  import RaceMode from '../../features/lobby/RaceMode.svelte';
  import Install from '../../features/offline/Install.svelte';
  import Settings from '../../features/settings/Settings.svelte';
  import type { Game } from '../../games/catalog';
  import { lookOf } from '../../games/looks';
  import { t } from '../../language';
  import Emblem from '../../ui/art/Emblem.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  interface Props {
    games: Game[];
    onsetup: (game: Game) => void;
    onclose: () => void;
  }

  let { games, onsetup, onclose }: Props = $props();

  let inSettings = $state(false);
  let paced = $state(loadProfile().paced);
</script>

{#if inSettings}
  <Sheet title={t('home-settings')} {onclose}>
    <Settings />
    {#each games.filter(({ race }) => race) as game (game.name)}
      <RaceMode
        title={game.title}
        {paced}
        onchange={(chosen) => saveProfile({ paced: (paced = chosen) })}
      />
    {/each}
  </Sheet>
{:else}
  <Sheet title={t('more')} {onclose}>
    <div class="places">
      <a class="button" {...linkTo('/daily')}><Icon name="star" /> {t('daily-title')}</a>
      <a class="button" {...linkTo('/history')}><Icon name="history" /> {t('home-history')}</a>
      <a class="button" {...linkTo('/pad')}><Icon name="pad" /> {t('home-score-pad')}</a>
      <a class="button" {...linkTo('/review')}><Icon name="chart" /> {t('home-open-record')}</a>
      {#if hosted.knowsServer}
        <a class="button" {...linkTo('/f')}><Icon name="friends" /> {t('family-start')}</a>
      {/if}
      <button class="button" onclick={() => (inSettings = true)}>
        <Icon name="gear" />
        {t('home-settings')}
      </button>
      <Install />
    </div>
    <div class="column setups">
      <h3>{t('home-setups')}</h3>
      <div class="row">
        {#each games as game (game.name)}
          {const look = $derived(lookOf(game.name))}
          <button
            class="button"
            style:background={look.colour}
            aria-label={t('home-change-setup', { game: game.title })}
            onclick={() => onsetup(game)}
          >
            <Emblem {look} />
            {game.title}
          </button>
        {/each}
      </div>
    </div>
  </Sheet>
{/if}

<style>
  .places {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  .places > :global(.button) {
    flex: 1 1 8rem;
    justify-content: start;
    min-width: min-content;
    min-height: 3.25rem;
    padding-inline: 0.5rem 0.25rem;
    font-size: 1rem;
    text-align: start;
  }

  h3 {
    font-size: 1.125rem;
  }

  .setups,
  .row {
    gap: 0.375rem;
  }

  .row > .button {
    --emblem-size: 2.5rem;
    flex: 1;
    flex-direction: column;
    gap: 0.125rem;
    min-width: fit-content;
    padding-inline: 0.125rem;
    border-color: var(--ink);
    color: var(--ink);
    font-size: 0.9375rem;
  }
</style>
