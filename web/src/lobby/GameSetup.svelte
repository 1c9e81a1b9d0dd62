<!-- @component Which game, under which house rules, at what speed. -->
<script lang="ts">
  import Emblem from '../art/Emblem.svelte';
  import Icon from '../art/Icon.svelte';
  import { gameNamed, gamesOf } from '../games/catalog';
  import type { Session } from '../net/session.svelte';
  import type { Catalog, Table } from '../protocol';
  import { brief, changed, valueOf } from '../rules/house';
  import HouseRulesSheet from '../rules/HouseRulesSheet.svelte';
  import RulesSheet from '../rules/RulesSheet.svelte';
  import Choice from '../ui/Choice.svelte';
  import Speed from './Speed.svelte';
  import TurnClock from './TurnClock.svelte';

  interface Props {
    catalog: Catalog;
    session: Session;
    table: Table;
    host: boolean;
  }

  let { catalog, session, table, host }: Props = $props();

  const game = $derived(gameNamed(catalog, table.game));
  let sheet = $state<'house' | 'rules' | null>(null);
  const close = () => (sheet = null);

  function choose(name: string) {
    // Choosing a game starts its house rules afresh, which a stray tap must not do.
    if (name !== game.name) session.tell({ type: 'setup', game: name });
  }
</script>

<section class="panel">
  <h2>Game</h2>
  <Choice
    label="Game"
    options={gamesOf(catalog).map(({ name }) => name)}
    value={game.name}
    disabled={!host}
    onchange={choose}
  >
    {#snippet picture(name)}<Emblem game={name} />{/snippet}
  </Choice>
  <p>{game.tagline}</p>
  <ul aria-label="House rules in force">
    {#each changed(game.house_rules, table.rules) as rule (rule.name)}
      <li>{rule.label}: <b>{brief(valueOf(rule, table.rules))}</b></li>
    {:else}
      <li>Standard rules</li>
    {/each}
  </ul>
  <div class="row">
    <button class="button" onclick={() => (sheet = 'house')}>
      <Icon name="home" /> House rules
    </button>
    <button class="button" onclick={() => (sheet = 'rules')}>
      <Icon name="rules" /> How to play
    </button>
  </div>
  <Speed {session} {table} {host} />
  <TurnClock {session} {table} {host} />
</section>

{#if sheet === 'house'}
  <HouseRulesSheet
    {game}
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
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    padding: 0.75rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding: 0.125rem 0.625rem;
    border-radius: 1rem;
    background: var(--well);
    font-size: 0.875rem;
  }
</style>
