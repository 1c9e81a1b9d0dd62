<!-- @component The games, newest first. A tap opens one. -->
<script lang="ts">
  import type { PlayedGame } from '../../device/history/game';
  import Emblem from '../../ui/art/Emblem.svelte';
  import Avatar from '../../ui/art/Avatar.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import { gameNamed } from '../../games/catalog';
  import { lookOf } from '../../games/looks';
  import { allOf, locale, nameOf, t } from '../../language';
  import type { Catalog } from '../../protocol';
  import GameSheet from './GameSheet.svelte';
  import { called, spellingOf } from './people';

  interface Props {
    catalog: Catalog;
    games: PlayedGame[];
    /** If the games are a family's, and so come a page at a time. */
    family?: { code: string; total: number; onolder: (() => void) | null };
    ondelete: (game: PlayedGame) => void;
  }

  let { catalog, games, family, ondelete }: Props = $props();

  const AT_ONCE = 30;
  const dates = $derived(
    new Intl.DateTimeFormat(locale(), { dateStyle: 'medium', timeStyle: 'short' }),
  );

  let shown = $derived(family ? Infinity : AT_ONCE);
  let open = $state.raw<PlayedGame | null>(null);

  function companyOf({ players }: PlayedGame): string {
    const people = players.filter(({ bot }) => !bot).map((it) => nameOf(called(spellingOf(it))));
    const bots = players.length - people.length;
    return allOf([...people, ...(bots ? [t('history-count-bots', { count: bots })] : [])]);
  }

  function occasionOf({ at, kind }: PlayedGame): string {
    const when = dates.format(at);
    if (kind === 'practice') return t('history-when-practice', { when });
    if (kind === 'daily') return t('history-when-daily', { when });
    return kind === 'pad' ? t('history-when-pad', { when }) : when;
  }
</script>

<p class="soft">{t('history-count-games', { count: family?.total ?? games.length })}</p>
<ol class="column" aria-label={t('history-games')}>
  {#each games.slice(0, shown) as played (played.id)}
    {const winner = $derived(played.players.find(({ won }) => won))}
    {const game = $derived(gameNamed(catalog, played.game).title)}
    {const rival = $derived(winner?.bot ?? played.players.find(({ bot }) => bot)?.bot)}
    <li>
      <button class="button" onclick={() => (open = played)}>
        <Emblem look={lookOf(played.game)} />
        <span>
          {winner
            ? t('history-won', { name: called(spellingOf(winner)), game })
            : t('history-nobody-won', { game })}
          <small class="soft">{companyOf(played)}</small>
          <small class="soft">{occasionOf(played)}</small>
        </span>
        {#if rival}<Avatar bot={rival} />{/if}
        <Icon name="next" />
      </button>
    </li>
  {/each}
</ol>
{#if family?.onolder}
  <button class="button" onclick={family.onolder}>{t('history-earlier')}</button>
{:else if shown < games.length}
  <button class="button" onclick={() => (shown *= 2)}>{t('history-earlier')}</button>
{/if}

{#if open}
  <GameSheet
    game={gameNamed(catalog, open.game)}
    levels={catalog.levels}
    played={open}
    when={dates.format(open.at)}
    family={family?.code}
    {ondelete}
    onclose={() => (open = null)}
  />
{/if}

<style>
  ol {
    list-style: none;
  }

  li .button {
    --avatar-size: 32px;
    --emblem-size: 44px;
    width: 100%;
    padding: 0.375rem 0.5rem;
    text-align: start;
  }

  span {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-family: var(--font-body);
    line-height: 1.25;
    letter-spacing: 0;
  }
</style>
