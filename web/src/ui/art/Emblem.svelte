<!-- @component A game's picture, as wide as `--emblem-size`. -->
<script lang="ts">
  import type { Look } from './look';

  let { look }: { look: Look } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true"><look.Picture /></svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--emblem-size, 4rem);
    height: var(--emblem-size, 4rem);
    overflow: visible;
    stroke: var(--ink);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
