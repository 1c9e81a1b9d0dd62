<!-- @component The game and the players of a new pad. It asks before it replaces an old one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Emblem from '../../ui/art/Emblem.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import { gameNamed, gamesOf } from '../../games/catalog';
  import { lookOf } from '../../games/looks';
  import { t } from '../../language';
  import { loadProfile } from '../../device/profile';
  import type { Catalog } from '../../protocol';
  import Choice from '../../ui/Choice.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { FEWEST_SEATS, MOST_SEATS } from '../../features/lobby/limits';
  import NameBoxes from './NameBoxes.svelte';
  import { clashOf, tidied } from './names';
  import type { Sheet } from './sheet';

  interface Props {
    catalog: Catalog;
    old: Sheet | null;
    onstart: (game: string, names: string[]) => void;
  }

  let { catalog, old, onstart }: Props = $props();

  let game = $state(untrack(() => old?.game ?? catalog.games[0].name));
  let names = $state(untrack(() => old?.names.slice() ?? [loadProfile().name, '', '', '']));
  let asking = $state(false);
  /** Nobody is corrected while they are still typing "Sam B". */
  let tried = $state(false);
  const clash = $derived(tried ? clashOf(names) : null);

  function seat(players: number | null) {
    const length = Math.min(Math.max(players ?? FEWEST_SEATS, FEWEST_SEATS), MOST_SEATS);
    names = Array.from({ length }, (_, at) => names[at] ?? '');
  }

  const start = () => onstart(game, tidied(names));

  function ask() {
    tried = true;
    if (clash) return;
    if (old?.entries.length) asking = true;
    else start();
  }
</script>

<section class="panel column">
  <h2>{t('pad-motto')}</h2>
  <Choice
    label={t('pad-game')}
    options={gamesOf(catalog).map(({ name }) => name)}
    value={gamesOf(catalog).find(({ name }) => name === game)?.name}
    wordOf={(name) => gameNamed(catalog, name).title}
    onchange={(name) => (game = name)}
  >
    {#snippet picture(name)}<Emblem look={lookOf(name)} />{/snippet}
  </Choice>
  <div class="count">
    <h2>{t('pad-players')}</h2>
    <Stepper
      label={t('pad-players')}
      value={names.length}
      low={FEWEST_SEATS}
      high={MOST_SEATS}
      onchange={seat}
    />
  </div>
  <NameBoxes bind:names />
  {#if clash}<p class="problem" role="alert">{clash}</p>{/if}
  <button class="button primary" onclick={ask}>
    <Icon name="play" />
    {t('pad-start')}
  </button>
</section>

{#if asking}
  <Confirm
    title={t('pad-wipe-title')}
    warning={t('pad-wipe-warning')}
    yes={t('pad-wipe-yes')}
    no={t('pad-wipe-no')}
    onyes={start}
    onclose={() => (asking = false)}
  />
{/if}

<style>
  section {
    --emblem-size: clamp(2.5rem, 10vh, 5rem);
    gap: 0.75rem;
    justify-self: center;
    width: min(100%, 30rem);
    padding: 0.75rem;
  }

  h2 {
    font-size: 1.375rem;
    text-align: center;
  }

  .count {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }
</style>
