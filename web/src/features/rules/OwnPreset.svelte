<!-- @component Names the rules in a form and keeps them, or sends or forgets those that have a name. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import type { Game } from '../../games/catalog';
  import { t } from '../../language';
  import { notify } from '../../ui/notify.svelte';
  import Share from '../../ui/Share.svelte';
  import { agree, type Rules } from './house';
  import { dropPreset, isSameName, keepPreset, LONGEST_PRESET_NAME, ownPresets } from './saved';
  import { linkTo } from './link';
  import { isReadyMade, presetWith } from './presets';

  interface Props {
    game: Game;
    seats: number;
    rules: Rules;
    /** What has been typed and not yet kept. */
    unkept: string;
  }

  let { game, seats, rules, unkept = $bindable() }: Props = $props();

  /** The name of one that was just forgotten. Closing the sheet must not bring it back. */
  let forgotten = $state('');
  const typed = $derived(unkept || forgotten);
  const name = $derived(typed.trim());
  const own = $derived(
    ownPresets(game.name).findLast((preset) => agree(game.house_rules, preset.rules, rules)),
  );
  const taken = $derived(ownPresets(game.name).some((preset) => isSameName(preset.name, name)));

  function keep(event: SubmitEvent) {
    event.preventDefault();
    if (!name) notify(t('rules-type-name'));
    else if (isReadyMade(game, name))
      notify(t('rules-name-taken', { game: game.title, preset: name }));
    else if (keepPreset(game.name, { name, rules })) unkept = forgotten = '';
    else notify(t('rules-cannot-save'));
  }

  // The rules stay in the form and the name goes back to its box, so one tap undoes it.
  function forget(preset: string) {
    dropPreset(game.name, preset);
    forgotten = preset;
  }
</script>

{#if own}
  <div class="row">
    <Share
      label={t('rules-send')}
      text={t('rules-preset-of-game', { game: game.title, preset: own.name })}
      url={linkTo(game.name, own)}
    />
    <button
      class="button"
      aria-label={t('rules-forget-named', { preset: own.name })}
      onclick={() => forget(own.name)}
    >
      <Icon name="close" />
      {t('rules-forget')}
    </button>
  </div>
{:else if !presetWith(game, seats, rules)}
  <form class="row" onsubmit={keep}>
    <input
      class="field"
      dir="auto"
      aria-label={t('rules-name-these')}
      placeholder={t('rules-name-these')}
      maxlength={LONGEST_PRESET_NAME}
      autocomplete="off"
      bind:value={() => typed, (text) => ([unkept, forgotten] = [text, ''])}
    />
    <button class="button gold">
      <Icon name="star" />
      {taken ? t('rules-replace') : t('rules-keep')}
    </button>
  </form>
{/if}

<style>
  input {
    flex: 10 1 8rem;
    width: 8rem;
  }
</style>
