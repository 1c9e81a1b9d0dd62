<!-- @component A ring and an arrow that follow the button to tap, wherever the table puts it. -->
<script lang="ts">
  let { find }: { find: () => HTMLElement | undefined } = $props();

  /** From a button's edge to the middle of the arrow. */
  const REACH = 20;

  /** What an arrow inside a button needs, before the words begin. */
  const ROOM = 48;

  let box = $state.raw<DOMRect>();
  let crowded = $state(false);

  /** Whether an arrow here would be on the table, and not on another button. */
  function isClear(x: number, y: number): boolean {
    const there = document.elementFromPoint(x, y);
    return !!there?.closest('main') && !there.closest('button');
  }

  /** Above a wide button the arrow would seem to mean the card behind it, so it goes inside. */
  const isWide = ({ width, height }: DOMRect) => width > 4 * height;

  function isCrowded(button: HTMLElement): boolean {
    const words = document.createRange();
    words.selectNodeContents(button);
    return words.getBoundingClientRect().left - button.getBoundingClientRect().left < ROOM;
  }

  function pointsUp({ x, width, top, bottom }: DOMRect): boolean {
    if (top < 2 * REACH) return true;
    return !isClear(x + width / 2, top - REACH) && isClear(x + width / 2, bottom + REACH);
  }

  $effect(() => {
    let marked: HTMLElement | undefined;
    let frame = requestAnimationFrame(function follow() {
      const button = find();
      if (button !== marked) {
        marked?.removeAttribute('aria-current');
        button?.setAttribute('aria-current', 'step');
        marked = button;
        // The focus is the arrow of those who use a keyboard or a screen reader.
        button?.focus();
      }
      box = button?.getBoundingClientRect();
      crowded = !!button && isCrowded(button);
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

{#if box}
  <div
    class={['pointer', isWide(box) ? (crowded ? 'on-edge' : 'inside') : { under: pointsUp(box) }]}
    aria-hidden="true"
    style:left="{box.x}px"
    style:top="{box.y}px"
    style:width="{box.width}px"
    style:height="{box.height}px"
  >
    <svg viewBox="0 0 32 32"><path d="M11 2h10v12h8L16 30 3 14h8z" /></svg>
  </div>
{/if}

<style>
  .pointer {
    position: fixed;
    z-index: 15;
    border-radius: var(--radius);
    box-shadow:
      0 0 0 2px var(--ink),
      0 0 0 6px var(--pink),
      0 0 0 8px var(--ink);
    pointer-events: none;
  }

  svg {
    position: absolute;
    bottom: 100%;
    left: 50%;
    width: clamp(32px, 6vmin, 48px);
    translate: -50%;
    fill: var(--pink);
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-linejoin: round;
    animation: bob 500ms ease-in-out infinite alternate;
  }

  .under svg {
    top: 100%;
    rotate: 180deg;
  }

  .inside svg {
    bottom: 50%;
    left: 2rem;
    translate: -50% 50%;
    rotate: -90deg;
  }

  .on-edge svg {
    bottom: calc(100% - 14px);
    left: 1.25rem;
  }

  @keyframes bob {
    to {
      transform: translateY(-20%);
    }
  }
</style>
