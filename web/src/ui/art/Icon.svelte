<!-- @component An icon in the colour and size of the text around it. Screen readers skip it. -->
<script lang="ts">
  import Glyph from './Glyph.svelte';
  import type { IconName } from './icons';

  let { name }: { name: IconName } = $props();

  /** These mean back or onward, so they follow the way that the page is read. */
  const mirrored = $derived(name === 'back' || name === 'next' || name === 'undo');
</script>

<svg class={{ mirrored }} viewBox="0 0 24 24" aria-hidden="true">
  <Glyph {name} x={12} y={12} size={24} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    vertical-align: -0.22em;
  }

  :global(.as-dealt) .mirrored {
    scale: none;
  }
</style>
