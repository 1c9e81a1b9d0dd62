<!-- @component Icons for the things around a game. They match `Icon` in size and stroke. -->
<script module lang="ts">
  import { burst, disc } from '../art/shapes';

  const LINES = {
    device: 'M7 3h10v18H7zM12 17.5v.1M3 9v6M21 9v6',
    gear: burst(8, 10, 7.5, 12, 12) + disc(12, 12, 2.75),
    pad: 'M5 4h14v17H5zM9 2v4M15 2v4M9 11h6M9 16h6',
    tv: 'M3 7h18v13H3zM8 3l4 4 4-4',
  };
</script>

<script lang="ts">
  let { name }: { name: keyof typeof LINES } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={LINES[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentcolor;
    stroke-width: 2.25;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
