<!-- @component This device's own settings. Each takes effect at once. -->
<script lang="ts">
  import { change, OPTIONS, settings, type SettingName, type Settings } from '../settings.svelte';
  import { sound } from '../sound/speaker';
  import { findVoice, hush, speak } from '../sound/voice.svelte';
  import Choice from '../ui/Choice.svelte';

  const LABELS: Record<SettingName, string> = {
    sound: 'Sound',
    speech: 'Read aloud',
    theme: 'Theme',
    motion: 'Motion',
    shortcuts: 'Single keys',
  };

  function choose(name: SettingName, option: Settings[SettingName]) {
    hush();
    change(name, option);
    if (name === 'sound') sound('card');
    if (name === 'speech') speak('I will read aloud.');
  }
</script>

<div class="settings">
  {#each Object.keys(LABELS) as SettingName[] as name (name)}
    <div class="setting">
      <p class="display">{LABELS[name]}</p>
      <Choice
        label={LABELS[name]}
        options={OPTIONS[name]}
        value={settings[name]}
        onchange={(option) => choose(name, option)}
      />
    </div>
    {#if name === 'speech' && settings.speech === 'on' && !findVoice()}
      <p class="problem" role="status">
        This device has no voice for this language. You can add one in its own settings.
      </p>
    {/if}
  {/each}
  <p class="soft">Automatic follows this device. In a game, the ? key lists the single keys.</p>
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

  .display {
    flex: 1 0 4rem;
    font-size: 1.125rem;
  }

  .setting > :global([role='radiogroup']) {
    flex: 2 1 13.75rem;
  }
</style>
