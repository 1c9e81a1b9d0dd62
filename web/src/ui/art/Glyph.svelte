<!-- @component An icon's strokes, for use inside a larger SVG. Centred on `x`, `y`. -->
<script lang="ts">
  import { ICONS, type Drawing, type IconName } from './icons';

  let { name, x, y, size }: { name: IconName; x: number; y: number; size: number } = $props();

  const drawing: Drawing = $derived(ICONS[name]);
</script>

<g
  transform="translate({x - size / 2} {y - size / 2}) scale({size / 24})"
  stroke="currentColor"
  stroke-width="2.5"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d={drawing.line} fill="none" />
  <path d={drawing.solid} fill="currentColor" />
</g>
