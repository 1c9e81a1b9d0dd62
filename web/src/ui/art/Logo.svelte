<!-- @component The name on its starburst, as wide as its parent. -->
<script lang="ts">
  import { burst } from './shapes';
</script>

<svg viewBox="0 0 320 92" role="img" aria-label="Boomtable">
  <g transform="translate(160 47) rotate(-4)">
    <ellipse rx="152" ry="30" fill="none" stroke="var(--teal)" stroke-width="4" />
    <path d={burst(14, 45, 33)} transform="translate(-68 -1) scale(1.7 1)" fill="var(--orange)" />
    <text x="3" y="22" fill="var(--ink)">Boomtable</text>
    <text y="18" fill="var(--cream)"><tspan fill="var(--mustard)">Boom</tspan>table</text>
    <path d={burst(4, 13, 4)} transform="translate(126 -27)" fill="var(--mustard)" />
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    stroke-linejoin: round;
  }

  path {
    stroke: var(--ink);
    stroke-width: 2;
  }

  text {
    stroke: var(--ink);
    stroke-width: 8;
    paint-order: stroke;
    font: 56px var(--font-display);
    letter-spacing: 0;
    text-anchor: middle;
  }
</style>
