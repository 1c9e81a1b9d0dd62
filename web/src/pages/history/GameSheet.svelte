<!-- @component One game from the history: how it ended, and what can be done with it. -->
<script lang="ts">
  import type { PlayedGame } from '../../device/history/game';
  import Avatar from '../../ui/art/Avatar.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import type { Game } from '../../games/catalog';
  import { nameOf, t } from '../../language';
  import { ApiError, sentenceOf } from '../../net/api';
  import { go } from '../../address/route.svelte';
  import { keptRecord } from '../../features/results/kept-record';
  import RuleList from '../../features/rules/RuleList.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { download } from '../../ui/download';
  import { notify } from '../../ui/notify.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { playAgain, wipesPad } from './again';
  import { called, spellingOf } from './people';
  import { soundPartOf } from './rules';

  interface Props {
    game: Game;
    /** A bot that is not one of these is a character, whose name says enough. */
    levels: string[];
    played: PlayedGame;
    when: string;
    /** The code of the family whose history it is from, if not this device's. */
    family?: string;
    ondelete: (game: PlayedGame) => void;
    onclose: () => void;
  }

  let { game, levels, played, when, family, ondelete, onclose }: Props = $props();

  const ranked = $derived(played.players.toSorted((a, b) => +b.won - +a.won || b.score - a.score));
  const rules = $derived(soundPartOf(game, played.rules));
  const seat = $derived(
    played.own[0] ??
      Math.max(
        0,
        played.players.findIndex(({ bot }) => !bot),
      ),
  );
  const review = $derived(
    `/review?kept=${played.id}&seat=${seat}${family ? `&family=${family}` : ''}`,
  );
  /** A game can reach a history without its record. A failure to look is told when it is tapped. */
  let unrecorded = $state(false);
  $effect(() => {
    if (!played.code) return;
    keptRecord(played.id, family).then(
      (record) => (unrecorded = !record),
      (error) => (unrecorded = error instanceof ApiError && error.status === 404),
    );
  });
  let wiping = $state(false);
  let deleting = $state(false);
  let busy = false;

  async function attempt(work: () => Promise<void>) {
    if (busy) return;
    busy = true;
    await work().catch((error) => notify(sentenceOf(error)));
    busy = false;
  }

  const again = () => attempt(() => playAgain({ ...played, rules }));

  async function save() {
    const text = await keptRecord(played.id, family);
    if (!text) throw new Error(t('review-not-in-history'));
    const record = new Blob([text], { type: 'application/json' });
    download(record, `${played.game}-${new Date(played.at).toISOString().slice(0, 10)}.json`);
  }
</script>

<Sheet title={game.title} {onclose}>
  <p class="soft">{when}</p>
  <table>
    <thead class="spoken">
      <tr><th>{t('history-player')}</th><th>{t('history-score')}</th></tr>
    </thead>
    <tbody>
      {#each ranked as { bot, score, won, ...player }, at (at)}
        <tr class={{ won }}>
          <th scope="row">
            {#if bot}<Avatar {bot} />{/if}
            {nameOf(called(spellingOf(player)))}
            {#if bot && levels.includes(bot)}<small>{t('bot-of-level', { level: bot })}</small>{/if}
            {#if won}<Icon name="crown" /><span class="spoken">{t('history-winner')}</span>{/if}
          </th>
          <td class="display">{score}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <RuleList {game} {rules} />
  {#snippet footer()}
    {#if played.code && !unrecorded}
      <div class="row">
        <button class="button go" onclick={() => go(review)}>
          <Icon name="chart" />
          {t('history-review')}
        </button>
        <button class="button" onclick={() => go(`${review}&replay`)}>
          <Icon name="play" />
          {t('history-replay')}
        </button>
        <button class="button" aria-label={t('history-save-record')} onclick={() => attempt(save)}>
          <Icon name="download" />
          {t('save')}
        </button>
      </div>
    {/if}
    <div class="row">
      {#if !family}
        <button
          class="button primary"
          onclick={() => (wipesPad(played) ? (wiping = true) : again())}
        >
          <Icon name="again" />
          {t('history-play-again')}
        </button>
      {/if}
      <button class="button" onclick={() => (deleting = true)}>
        <Icon name="close" />
        {t('history-delete')}
      </button>
    </div>
  {/snippet}
</Sheet>

{#if wiping}
  <Confirm
    title={t('pad-wipe-title')}
    warning={t('pad-wipe-warning')}
    yes={t('pad-wipe-yes')}
    no={t('pad-wipe-no')}
    onyes={again}
    onclose={() => (wiping = false)}
  />
{/if}

{#if deleting}
  <Confirm
    title={t('history-delete-title')}
    warning={t(family ? 'family-delete-game-warning' : 'history-delete-warning')}
    yes={t('history-delete-yes')}
    no={t('history-delete-no')}
    onyes={() => (ondelete(played), onclose())}
    onclose={() => (deleting = false)}
  />
{/if}

<style>
  table {
    border-collapse: collapse;
  }

  tbody th,
  td {
    padding: 0.3rem 0.5rem;
    text-align: start;
    overflow-wrap: anywhere;
  }

  td {
    font-size: 1.25rem;
    text-align: end;
    white-space: nowrap;
  }

  th > :global([data-face]) {
    --avatar-size: 2rem;
    display: inline-block;
    vertical-align: middle;
  }

  small {
    font-weight: 400;
  }
</style>
