<!-- @component Whom a tap on a game's poster deals against. -->
<script lang="ts">
  import BotOptions from '../../features/lobby/BotOptions.svelte';
  import { chooseRival, chosenRival, nextRival } from '../../features/rating/progress.svelte';
  import { habitOf } from '../../games/cast';
  import type { Game } from '../../games/catalog';
  import { t } from '../../language';
  import type { Catalog } from '../../protocol';
  import Avatar from '../../ui/art/Avatar.svelte';

  let { catalog, game }: { catalog: Catalog; game: Game } = $props();

  const habit = $derived(habitOf(catalog, game.name, nextRival(game)));
</script>

<div class="column">
  <label class="flow">
    <span class="display">{t('home-rival')}</span>
    <Avatar bot={nextRival(game)} />
    <select
      class="field"
      value={chosenRival(game) ?? ''}
      onchange={({ currentTarget }) => chooseRival(game, currentTarget.value || null)}
    >
      <option value="">{t('home-rival-suggested')}</option>
      <BotOptions {catalog} />
    </select>
  </label>
  {#if habit}<p class="soft">{habit}</p>{/if}
</div>

<style>
  div {
    --avatar-size: 2.75rem;
    gap: 0.25rem;
  }

  span {
    flex: 1;
    font-size: 1.17em;
  }

  select {
    flex: 1 1 9rem;
    width: 0;
    padding-inline: 0.375rem 0;
    font-size: 0.875rem;
  }
</style>
