<!-- @component A step's sentence, and the buttons, slider and keys that move through a replay. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';

  interface Props {
    step: number;
    last: number;
    sentence: string;
    playing: boolean;
  }

  let { step = $bindable(), playing = $bindable(), last, sentence }: Props = $props();

  const STEP_MS = 1200;
  /** Before the first shuffle there is nothing to see. */
  const first = $derived(Math.min(1, last));

  function seek(to: number) {
    playing = false;
    step = Math.max(first, Math.min(last, to));
  }

  function toggle() {
    playing = !playing;
    if (playing && step === last) step = first;
  }

  $effect(() => {
    if (!playing) return;
    if (step >= last) return void (playing = false);
    const timer = setTimeout(() => step++, STEP_MS);
    return () => clearTimeout(timer);
  });

  function press(event: KeyboardEvent) {
    const target = event.target as Element;
    if (event.altKey || event.ctrlKey || event.metaKey || target.matches('input, select')) return;
    const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: first, End: last }[event.key];
    if (to !== undefined) seek(to);
    else if (event.key === ' ' && !target.matches('button, summary')) toggle();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydown={press} />

<div class="transport as-dealt">
  <p class="as-read" role="status">{sentence}</p>
  <button
    class="button round"
    aria-label={t('review-step-back')}
    aria-disabled={step <= first}
    onclick={() => seek(step - 1)}
  >
    <Icon name="back" />
  </button>
  <button
    class="button round primary"
    aria-label={playing ? t('review-stop') : t('review-play')}
    onclick={toggle}
  >
    <Icon name={playing ? 'pause' : 'play'} />
  </button>
  <button
    class="button round"
    aria-label={t('review-step-forward')}
    aria-disabled={step >= last}
    onclick={() => seek(step + 1)}
  >
    <Icon name="next" />
  </button>
  <div class="scrub">
    <small class="as-read" aria-hidden="true">{t('review-step-of', { step, last })}</small>
    <input
      type="range"
      aria-label={t('review-slider')}
      aria-valuetext={t('review-slider-value', { step, last })}
      min={first}
      max={last}
      value={step}
      oninput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
    />
  </div>
</div>

<style>
  .transport {
    --target: 44px;
    display: grid;
    grid-template-columns: repeat(3, auto) minmax(0, 1fr);
    gap: 2px 8px;
    padding: 4px 12px 8px;
    border-top: var(--border);
    background: var(--surface);
  }

  p {
    grid-column: 1 / -1;
    align-content: center;
    min-height: 2.4em;
    font-size: clamp(0.9375rem, 2.6vh, 1.25rem);
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .button {
    height: var(--target);
    font-size: 18px;
  }

  /* A replay runs from left to right for everyone. */
  .transport .button :global(svg) {
    scale: none;
  }

  .scrub {
    position: relative;
  }

  small {
    position: absolute;
    inset: -3px 0 auto;
    color: var(--text-soft);
    font-size: 12px;
    text-align: center;
    pointer-events: none;
  }

  input {
    display: block;
    width: 100%;
    height: var(--target);
    margin: 0;
    background: none;
    accent-color: var(--orange);
    cursor: pointer;
  }

  @media (max-height: 30rem) {
    p {
      min-height: 0;
    }
  }
</style>
