<!-- @component This device's own settings. Each takes effect at once. -->
<script lang="ts">
  import { sound } from '../sound/speaker';
  import Choice from '../ui/Choice.svelte';
  import { change, OPTIONS, settings, type SettingName, type Settings } from './settings.svelte';

  const ROWS: { name: SettingName; label: string; help?: string }[] = [
    { name: 'sound', label: 'Sound' },
    { name: 'theme', label: 'Theme' },
    { name: 'motion', label: 'Motion' },
    { name: 'shortcuts', label: 'Single keys', help: 'In a game, ? lists them.' },
  ];

  function choose(name: SettingName, option: Settings[SettingName]) {
    change(name, option);
    if (name === 'sound') sound('card');
  }
</script>

<div class="settings">
  {#each ROWS as { name, label, help } (name)}
    <div class="setting">
      <p>
        <span class="display">{label}</span>
        {#if help}<small class="soft">{help}</small>{/if}
      </p>
      <Choice
        {label}
        options={OPTIONS[name]}
        value={settings[name]}
        onchange={(option) => choose(name, option)}
      />
    </div>
  {/each}
  <p class="soft">These are for this device only. Automatic follows its own setting.</p>
</div>

<style>
  .settings {
    display: grid;
    gap: 0.625rem;
  }

  .setting {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.5rem;
    align-items: center;
  }

  .setting > p {
    display: grid;
    flex: 1 0 auto;
  }

  .setting > :global([role='radiogroup']) {
    flex: 0 1 auto;
    min-width: min(100%, 9rem);
  }

  .display {
    font-size: 1.125rem;
  }
</style>
