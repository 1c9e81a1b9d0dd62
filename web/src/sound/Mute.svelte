<!-- @component One tap turns sound off or on. Its look comes from the bar that holds it. -->
<script lang="ts">
  import { settings, toggleSound } from '../settings/settings.svelte';

  const muted = $derived(settings.sound === 'off');
</script>

<button aria-label="Mute" aria-pressed={muted} onclick={toggleSound}>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d="M2.5 10v4h3l5 4.5v-13l-5 4.5z" fill="currentColor" />
    <path d={muted ? 'm16 9 6 6m0-6-6 6' : 'M15 9.5q2 2.5 0 5M18.5 6q5 6 0 12'} fill="none" />
  </svg>
</button>

<style>
  svg {
    width: 1.2em;
    height: 1.2em;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
