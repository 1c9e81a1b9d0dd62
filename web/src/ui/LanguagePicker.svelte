<!-- @component A globe that opens the device's own list. Each language is under its own name. -->
<script lang="ts">
  import Icon from './art/Icon.svelte';
  import { language, t } from '../language';
  import { chooseLanguage, languages } from '../language/choice.svelte';
  import { notify } from './notify.svelte';

  /** With `full`, it shows the language's whole name. */
  let { full = false }: { full?: boolean } = $props();

  async function choose(list: HTMLSelectElement) {
    const next = languages.find(({ code }) => code === list.value)!;
    try {
      await chooseLanguage(next);
    } catch {
      notify(t('settings-language-failed', { language: next.name }));
      list.value = language().code;
    }
  }
</script>

{#snippet options(checked: boolean)}
  {#each languages.filter((each) => each.checked === checked) as { code, name } (code)}
    <option value={code} lang={code} translate="no">{name}</option>
  {/each}
{/snippet}

<div class="button">
  <Icon name="globe" />
  <span aria-hidden="true" translate="no">{full ? language().name : language().short}</span>
  <select
    class="overlay"
    data-language
    aria-label={t('settings-language')}
    value={language().code}
    onchange={({ currentTarget }) => choose(currentTarget)}
  >
    {@render options(true)}
    <optgroup label={t('settings-unchecked')}>{@render options(false)}</optgroup>
  </select>
</div>

<style>
  .button {
    position: relative;
    flex: none;
    gap: 0.25em;
    padding-inline: 0.5rem;
  }

  .button:has(:focus-visible) {
    outline: 0.1875rem solid var(--focus);
    outline-offset: 0.125rem;
  }

  select {
    opacity: 0;
    background: var(--surface);
    font: 1rem var(--font-body);
  }
</style>
