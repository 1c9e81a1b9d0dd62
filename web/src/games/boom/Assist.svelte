<!-- @component The switch that lights up the cards that can be played. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';

  let { on = $bindable() }: { on: boolean } = $props();
</script>

<button
  class={['button', { gold: on }]}
  aria-pressed={on}
  title="Light up the cards that can be played"
  onclick={() => (on = !on)}
>
  <Icon name={on ? 'check' : 'eye'} />Assist
</button>

<style>
  .button {
    padding-inline: 0.5em;
    font-size: 1em;
  }
</style>
