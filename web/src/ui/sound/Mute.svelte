<!-- @component One tap turns sound off or on. Its look comes from the bar that holds it. -->
<script lang="ts">
  import { t } from '../../language';
  import Icon from '../art/Icon.svelte';
  import { settings, toggleSound } from '../../device/settings.svelte';

  const muted = $derived(settings.sound === 'off');
</script>

<button aria-label={t('frame-mute')} aria-pressed={muted} onclick={toggleSound}>
  <Icon name={muted ? 'speakerOff' : 'speaker'} />
</button>
