<!-- @component The switch that lights up the cards that can be played. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';

  let { on = $bindable() }: { on: boolean } = $props();
</script>

<button
  class={['button', { gold: on }]}
  aria-pressed={on}
  title={t('boom-assist-help')}
  onclick={() => (on = !on)}
>
  <Icon name={on ? 'check' : 'eye'} />{t('boom-assist')}
</button>

<style>
  .button {
    padding-inline: 0.5em;
    font-size: 1em;
  }
</style>
