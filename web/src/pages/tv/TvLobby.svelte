<!-- @component The lobby on the TV: how to join, what will be played, and who is here. -->
<script lang="ts">
  import Emblem from '../../ui/art/Emblem.svelte';
  import Logo from '../../ui/art/Logo.svelte';
  import Skyline from '../../ui/art/Skyline.svelte';
  import type { Game } from '../../games/catalog';
  import { lookOf } from '../../games/looks';
  import { t } from '../../language';
  import type { Invite, TableInfo } from '../../protocol';
  import { brief, changed, valueOf } from '../../features/rules/house';
  import LanguagePicker from '../../ui/LanguagePicker.svelte';
  import JoinCode from './JoinCode.svelte';
  import PlayerList from './PlayerList.svelte';

  let { game, table, invite }: { game: Game; table: TableInfo; invite: Invite | null } = $props();

  const host = $derived(table.seats.some((seat) => seat.host));
  const house = $derived(
    changed(game.house_rules, table.rules)
      .map((rule) =>
        t('tv-house-rule', { rule: rule.label, value: brief(rule, valueOf(rule, table.rules)) }),
      )
      .join(' · '),
  );
</script>

<Skyline />
<main>
  <JoinCode {table} {invite} />
  <div class="side">
    <div class="logo"><Logo /></div>
    <div class="game panel beside">
      <Emblem look={lookOf(game.name)} />
      <div>
        <h1>{game.title}</h1>
        <p>{house || game.tagline}</p>
      </div>
    </div>
    <PlayerList seats={table.seats} />
    <h2>{host ? t('tv-waiting-for-host') : t('tv-waiting-for-players')}</h2>
  </div>
  <div class="language"><LanguagePicker /></div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: 25rem 40rem;
    gap: 2rem;
    place-content: center;
    align-items: center;
    height: 100%;
    /* Clear of the skyline, which does not mirror. */
    padding: 0 0 3.5rem 9rem;
  }

  .language {
    position: fixed;
    top: 0.75rem;
    right: 0.75rem;
  }

  .side {
    --columns: 2;
    --gap: 0.625rem;
    display: grid;
    gap: 1rem;
    font-size: 1.5rem;
  }

  .logo {
    justify-self: center;
    width: 21rem;
  }

  .game {
    --emblem-size: 5.5rem;
    gap: 1rem;
    padding: 0.75rem 1rem;
    background: var(--colour);
    color: var(--ink);
  }

  h1 {
    font-size: 3rem;
  }

  p {
    font-size: 1.25rem;
    font-weight: 700;
    line-height: 1.2;
  }

  h2 {
    font-size: 1.75rem;
    text-align: center;
  }
</style>
