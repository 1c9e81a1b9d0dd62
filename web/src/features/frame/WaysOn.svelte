<!-- @component What to do after a game: one main button, and a quiet row of the rest. -->
<script lang="ts">
  import { go } from '../../address/route.svelte';
  import { habitOf, nameOfBot } from '../../games/cast';
  import { getCatalog } from '../../games/context';
  import { t } from '../../language';
  import type { Session } from '../../net/session.svelte';
  import type { GameInfo, Level, Result, TableInfo, You } from '../../protocol';
  import Avatar from '../../ui/art/Avatar.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import type { IconName } from '../../ui/art/icons';
  import { singleTaps } from '../../ui/tapping';
  import RaceWarning from '../lobby/RaceWarning.svelte';
  import { crowded } from '../lobby/racers';
  import { changesOfCompany } from '../lobby/rematch';
  import { deal, start } from '../lobby/start';
  import TakeOver from '../lobby/TakeOver.svelte';
  import { reseatingFor } from '../rating/company';

  interface Props {
    /** The session that speaks for this device. */
    lead: Session;
    game: GameInfo;
    table: TableInfo;
    you: You;
    result: Result;
    /** The path of the game's review. */
    review: string;
    /** The ladder's suggestion, if this game has made it a stronger one. */
    rival: Level | null;
    onsit: () => void;
    onclose: () => void;
  }

  let { lead, game, table, you, result, review, rival, onsit, onclose }: Props = $props();

  const catalog = getCatalog();
  const changes = $derived(result.daily ? '' : changesOfCompany(table));
  const restarts = $derived(you.host && !result.daily);
  /** The same seats as before, with bots in all but the player's. */
  const alone = $derived(
    table.seats.length === result.players.length &&
      table.seats.every(({ bot }, seat) => !bot === (seat === you.seat)),
  );
  const next = $derived(restarts && alone ? rival : null);
  const sits = $derived(you.seat === null && table.room);
  const waits = $derived(!you.host && !sits && !you.can_take_over);
  let warning = $state(false);

  function rematch() {
    start(lead, game);
    onclose();
  }

  async function meet(newcomer: Level) {
    const seated = table.seats.map(({ bot }) => bot);
    const [session, reseating] = [lead, reseatingFor(game, newcomer, seated)];
    onclose();
    for (const { seat, bot } of reseating)
      await session.tell({ type: 'set-seat', seat, kind: `bot:${bot}` });
    await deal(session, game);
  }

  function changeGame() {
    lead.tell({ type: 'stop' });
    onclose();
  }
</script>

{#snippet quiet(icon: IconName, words: string, onclick: () => void)}
  <button {onclick}><Icon name={icon} />{words}</button>
{/snippet}

<div class="ways-on column" {@attach singleTaps}>
  {#if changes}<p class="changes" role="status">{changes}</p>{/if}
  {#if next}
    <button class="button primary rival" onclick={() => meet(next)}>
      <Avatar bot={next} />
      <span>
        {t('results-next-rival', { name: nameOfBot(catalog(), next) })}
        <small>{habitOf(catalog(), game.name, next)}</small>
      </span>
    </button>
  {:else if restarts}
    <button
      class="button primary"
      onclick={() => (game.race && crowded(table).length ? (warning = true) : rematch())}
    >
      <Icon name="again" />
      {t('frame-rematch')}
    </button>
  {:else if you.host}
    <button class="button primary" onclick={() => go('/daily')}>
      <Icon name="star" />
      {t('frame-your-streak')}
    </button>
  {:else if sits}
    <button class="button primary" onclick={onsit}>{t('frame-take-a-seat')}</button>
  {:else if you.can_take_over}
    <TakeOver />
  {:else}
    <button class="button primary" onclick={() => go(review)}>
      <Icon name="chart" />
      {t('results-review')}
    </button>
  {/if}
  {#if waits}
    <p class="soft">{t('frame-host-restarts')}</p>
  {:else}
    <div class="quiet">
      {#if next}{@render quiet('again', t('frame-rematch'), rematch)}{/if}
      {@render quiet('chart', t('results-review'), () => go(review))}
      {#if restarts}{@render quiet('swap', t('frame-change-game'), changeGame)}{/if}
    </div>
  {/if}
</div>

{#if warning}
  <RaceWarning title={game.title} {table} onyes={rematch} onclose={() => (warning = false)} />
{/if}

<style>
  .ways-on {
    gap: 0.25rem;
    align-items: center;
    margin: -6px -6px -10px;
    padding: 6px 6px 2px;
  }

  /* However large the text, the scores keep some of the screen. */
  @media (min-height: 20.01rem) {
    .ways-on {
      max-height: 38dvh;
      overflow-y: auto;
    }
  }

  p {
    text-align: center;
  }

  .soft {
    padding-block: 0.25rem;
  }

  .changes {
    grid-column: 1 / -1;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .primary {
    min-height: 3rem;
    font-size: 1.25rem;
  }

  .rival {
    --avatar-size: 44px;
    padding-inline: 0.5rem;
    text-align: start;
  }

  small {
    display: block;
    font: 0.8125rem/1.15 var(--font-body);
    letter-spacing: 0;
  }

  .quiet {
    display: flex;
    flex-wrap: wrap;
  }

  .quiet button {
    display: grid;
    flex: 1 1 auto;
    place-content: center;
    justify-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding-inline: 0.25rem;
    border-radius: var(--radius);
    font: 0.9375rem / var(--display-leading) var(--font-display);
    letter-spacing: 0.02em;
    outline-offset: -0.1875rem;
  }

  @media (min-width: 40rem) {
    .ways-on {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 1.5rem;
      margin-bottom: -6px;
      padding-bottom: 6px;
    }
  }
</style>
