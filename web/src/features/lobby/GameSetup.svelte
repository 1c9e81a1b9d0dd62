<!-- @component Which game, under which house rules, at what speed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Emblem from '../../ui/art/Emblem.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import { gameNamed, gamesOf, type Game } from '../../games/catalog';
  import { lookOf } from '../../games/looks';
  import { marked, sentences, t } from '../../language';
  import Marked from '../../language/Marked.svelte';
  import { getDeviceSeats } from '../../net/device.svelte';
  import type { Session } from '../../net/session.svelte';
  import type { Catalog, TableInfo } from '../../protocol';
  import { agree, brief, changed, valueOf } from '../rules/house';
  import HouseRulesSheet from '../rules/HouseRulesSheet.svelte';
  import Presets from '../rules/Presets.svelte';
  import { startingRules } from '../rules/presets';
  import RulesSheet from '../rules/RulesSheet.svelte';
  import Choice from '../../ui/Choice.svelte';
  import CallSetting from './CallSetting.svelte';
  import Hints from './Hints.svelte';
  import { MOST_RACERS, whyNotShared } from './racers';
  import Speed from './Speed.svelte';
  import { keepRulesOf, suitedRules } from './start';
  import Timing from './Timing.svelte';

  interface Props {
    catalog: Catalog;
    session: Session;
    table: TableInfo;
    host: boolean;
  }

  let { catalog, session, table, host }: Props = $props();

  const game = $derived(gameNamed(catalog, table.game));
  const { device } = getDeviceSeats();
  const seats = $derived(table.seats.length);
  const tooMany = $derived(device.sessions.length > MOST_RACERS);
  /** A race that was asked for while too many share this device. */
  let barred = $state<Game | null>(null);
  let sheet = $state<'house' | 'rules' | null>(null);
  const close = () => (sheet = null);

  function choose(name: string) {
    const chosen = gameNamed(catalog, name);
    barred = chosen.race && tooMany ? chosen : null;
    if (!barred && name !== game.name)
      session.tell({ type: 'setup', game: name, rules: startingRules(chosen, seats) });
  }

  let before = untrack(() => table);
  $effect(() => {
    const [was, now] = [before, table];
    before = now;
    if (host && was.game === now.game) untrack(() => follow(was, now));
  });

  /** The host's device remembers each change, and keeps the rules suited to the number of seats. */
  function follow(was: TableInfo, now: TableInfo) {
    const rules = suitedRules(game, now);
    if (!agree(game.house_rules, rules, now.rules)) session.tell({ type: 'setup', rules });
    else if (was.seats.length !== seats || !agree(game.house_rules, was.rules, rules))
      keepRulesOf(now);
  }
</script>

<section class="panel column">
  <h2>{t('lobby-game')}</h2>
  <Choice
    label={t('lobby-game')}
    options={gamesOf(catalog).map(({ name }) => name)}
    value={game.name}
    wordOf={(name) => gameNamed(catalog, name).title}
    disabled={!host}
    onchange={choose}
  >
    {#snippet picture(name)}<Emblem look={lookOf(name)} />{/snippet}
  </Choice>
  {#if tooMany && (barred || game.race)}
    <p class="problem" role="alert">
      {sentences(whyNotShared(barred ?? game), t('lobby-move-player-off'))}
    </p>
  {:else}
    <p>{game.tagline}</p>
  {/if}
  <!-- The sheet has the same choice, and two of a name would confuse. -->
  <div style:visibility={sheet === 'house' ? 'hidden' : null}>
    <Presets
      {game}
      {seats}
      rules={table.rules}
      disabled={!host}
      onchange={(rules) => session.tell({ type: 'setup', rules })}
    />
  </div>
  <ul aria-label={t('lobby-rules-in-force')}>
    {#each changed(game.house_rules, table.rules) as rule (rule.name)}
      <li>
        <Marked
          message={marked('lobby-rule', {
            rule: rule.label,
            value: brief(rule, valueOf(rule, table.rules)),
          })}
        />
      </li>
    {/each}
  </ul>
  <div class="row">
    <button class="button" onclick={() => (sheet = 'house')}>
      <Icon name="home" />
      {t('rules-house')}
    </button>
    <button class="button" onclick={() => (sheet = 'rules')}>
      <Icon name="rules" />
      {t('lobby-how-to-play')}
    </button>
  </div>
  <Speed {session} {table} {host} />
  <Timing {session} {table} {host} />
  <Hints {session} {table} {host} />
  <CallSetting {session} />
</section>

{#if sheet === 'house'}
  <HouseRulesSheet
    {game}
    {seats}
    rules={table.rules}
    disabled={!host}
    apply={(rules) => session.ask({ type: 'setup', rules })}
    onclose={close}
  />
{:else if sheet === 'rules'}
  <RulesSheet {game} rules={table.rules} onclose={close} />
{/if}

<style>
  section {
    --emblem-size: 3.25rem;
    padding: 12px;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    list-style: none;
  }

  ul:empty {
    display: none;
  }

  li {
    padding: 0.125rem 0.625rem;
    border-radius: 1rem;
    background: var(--well);
    font-size: 0.875rem;
  }
</style>
