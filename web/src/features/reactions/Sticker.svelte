<!-- @component A reaction's picture, as wide as `--sticker-size`. -->
<script lang="ts">
  import { REACTIONS, type Reaction } from './reactions';

  let { reaction }: { reaction: Reaction } = $props();
</script>

<svg viewBox="0 0 48 48" aria-hidden="true">
  {#each REACTIONS[reaction].layers as [path, ink] (path)}
    <path d={path} fill={ink ? `var(--${ink})` : 'none'} />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: var(--sticker-size);
    height: var(--sticker-size);
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
