<!-- @component One card, as wide as `--card-width`. A `card` of null shows the game's back. -->
<script lang="ts">
  import { cardName, faceOf, type Mark } from './faces';
  import Glyph from './Glyph.svelte';
  import type { Look } from './look';
  import { burst } from './shapes';

  interface Props {
    look: Look;
    card: string | null;
    mark?: Mark;
  }

  let { look, card, mark }: Props = $props();

  const BACK_BURST = burst(12, 38, 28);
  /** A longer word is set smaller, to stay on its banner. */
  const BANNER_LETTERS = 7;

  const numeral = $derived(card !== null && card.length <= 2);
  const banner = $derived(mark?.word ?? (numeral || card === null ? '' : cardName(card)));
  const icon = $derived(card === null || numeral ? mark?.icon : faceOf(card, look.specials).icon);
  // These two are each other upside down.
  const underlined = $derived(card === '6' || card === '9');
</script>

<svg class="card" viewBox="0 0 100 140" role="img" aria-label={cardName(card, mark)}>
  <rect class="stock" x="1.5" y="1.5" width="97" height="137" rx="11" />
  {#if card === null}
    <rect x="7" y="7" width="86" height="126" rx="6" fill="var(--night)" />
    <path d="M7 25h86M7 115h86" stroke={look.colour} stroke-width="5" />
    <path d="M7 17h86M7 123h86" stroke="var(--cream)" stroke-width="2" />
    <path d={BACK_BURST} transform="translate(50 70)" fill={look.colour} />
    <Glyph name={look.icon} x={50} y={70} size={38} />
  {:else}
    {const { colour, shape } = $derived(faceOf(card, look.specials))}
    <rect x="7" y="7" width="86" height="126" rx="6" fill={numeral ? colour : 'var(--night)'} />
    <path d="M7 104 93 50v22L7 126zM7 93l86-54v6L7 99z" fill="var(--cream)" opacity="0.22" />
    <g transform={banner ? 'translate(52 69) scale(.88)' : 'translate(50 84)'}>
      <path d={shape} transform="translate(3 4)" fill="var(--ink)" />
      <path class={['stock', { special: !numeral }]} d={shape} style:--colour={colour} />
      {#if numeral}
        <text y={underlined ? 16 : 20} font-size={card.length > 1 ? 48 : 57}>{card}</text>
        {#if underlined}<rect x="-12" y="21" width="24" height="5" rx="2" />{/if}
      {:else if icon}
        <Glyph name={icon} x={0} y={0} size={48} />
      {/if}
    </g>
    <path d="M6 10q0-4 4-4h{card === '10' ? 35 : 28}v23q0 12-12 12H6z" fill="var(--cream)" />
    {#if numeral}
      <text x={card === '10' ? 24 : 21} y={underlined ? 30 : 33} font-size="32">{card}</text>
      {#if underlined}<rect x="13" y="33" width="16" height="3.5" rx="1.5" />{/if}
      {#if icon}<Glyph name={icon} x={78} y={22} size={21} />{/if}
    {:else if icon}
      <Glyph name={icon} x={21} y={22} size={26} />
      {#if mark}<g color="var(--cream)"><Glyph name={mark.icon} x={78} y={22} size={21} /></g>{/if}
    {/if}
    {#if banner}
      <path d="M7 107h86v20q0 6-6 6H13q-6 0-6-6z" fill={numeral ? 'var(--ink)' : colour} />
      {const size = $derived(20 * Math.min(1, BANNER_LETTERS / banner.length))}
      <text class={['word', { light: numeral }]} x="50" y={120 + size * 0.35} font-size={size}>
        {banner}
      </text>
    {/if}
  {/if}
</svg>

<style>
  .card {
    display: block;
    flex: none;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border-radius: calc(var(--card-width) * 0.12);
    box-shadow: calc(var(--card-width) * 0.03) calc(var(--card-width) * 0.04) 0 var(--shade);
    color: var(--ink);
    fill: var(--ink);
    font-family: var(--font-display);
    font-weight: 400;
    letter-spacing: 0;
    text-anchor: middle;
    user-select: none;
  }

  .stock {
    fill: var(--cream);
    stroke: var(--ink);
    stroke-width: 3;
    stroke-linejoin: round;
  }

  .special {
    fill: var(--colour);
  }

  .word {
    text-transform: uppercase;
  }

  .light {
    fill: var(--cream);
  }
</style>
