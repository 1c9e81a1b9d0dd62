<!-- @component The tick on the top edge of a chosen card, so that colour never tells it alone. -->
<script lang="ts">
  import Icon from '../ui/art/Icon.svelte';

  /** It is laid out even when hidden, so that a tap has only to paint it. */
  let { shown }: { shown: boolean } = $props();
</script>

<span style:visibility={shown ? null : 'hidden'}><Icon name="check" /></span>

<style>
  span {
    position: absolute;
    top: -0.8em;
    left: calc(50% - 0.9em);
    z-index: 1;
    display: grid;
    place-content: center;
    width: 1.8em;
    height: 1.8em;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--mustard);
    color: var(--ink);
    font-size: max(12px, var(--card-width) * 0.15);
    pointer-events: none;
  }
</style>
