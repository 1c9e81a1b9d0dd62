<!--
@component Reads out the hand, the pile and the scores, by key or by button. Where the bar has no
room for the buttons, they show when one has the focus. A screen reader always finds them.
-->
<script lang="ts">
  import { t } from '../../language';
  import { toggleSound } from '../../device/settings.svelte';
  import type { GameState } from '../../felt/game';
  import { isShortcut } from '../../ui/shortcuts';
  import { readHand, readPile, readScores } from './readouts';

  interface Props {
    latest: GameState;
    lastMove: string;
    say: (text: string) => void;
    onhelp: () => void;
  }

  let { latest, lastMove, say, onhelp }: Props = $props();

  const SHOWN_MS = 2500;
  const MS_A_LETTER = 50;
  const READINGS = [
    { key: 'h', word: 'access-hand', label: 'access-read-hand', reading: readHand },
    { key: 'p', word: 'access-pile', label: 'access-read-pile', reading: readPile },
    { key: 's', word: 'access-scores', label: 'access-read-scores', reading: readScores },
  ] as const;

  let caption = $state('');
  let timer: ReturnType<typeof setTimeout> | undefined;

  function read(text: string) {
    say((caption = text));
    clearTimeout(timer);
    timer = setTimeout(() => (caption = ''), SHOWN_MS + text.length * MS_A_LETTER);
  }

  const KEYS: Record<string, () => void> = {
    h: () => read(readHand(latest)),
    p: () => read(readPile(latest)),
    s: () => read(readScores(latest)),
    l: () => read(lastMove || t('access-nothing-yet')),
    m: toggleSound,
    '?': () => onhelp(),
  };

  /** A keyboard with no Latin letters has the shortcuts where a US one does. */
  function typed({ key, code, shiftKey }: KeyboardEvent): string {
    if (/^[ -~]+$|\p{Script=Latin}/u.test(key)) return key;
    return code === 'Slash' && shiftKey ? '?' : code.replace('Key', '');
  }

  function onkeydown(event: KeyboardEvent) {
    const act = KEYS[typed(event).toLowerCase()];
    if (!act || !isShortcut(event)) return;
    event.preventDefault();
    act();
  }
</script>

<svelte:window {onkeydown} />

<div class="readout">
  <div class="buttons display" role="group" aria-label={t('access-read-out')}>
    <span aria-hidden="true">{t('access-read')}</span>
    {#each READINGS as { key, word, label, reading } (key)}
      <button aria-label={t(label)} aria-keyshortcuts={key} onclick={() => read(reading(latest))}>
        {t(word)}
      </button>
    {/each}
    <button aria-keyshortcuts="?" onclick={onhelp}>{t('access-keys')}</button>
  </div>
  {#if caption}<p class="caption" aria-hidden="true">{caption}</p>{/if}
</div>

<style>
  .readout {
    position: absolute;
    inset: 100% 0 auto;
    z-index: 22;
    display: grid;
    gap: 0.25rem;
    justify-items: center;
    padding: 0.5rem;
    pointer-events: none;
  }

  .buttons {
    --focus: var(--cream);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    border: 0.125rem solid var(--cream);
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--cream);
    pointer-events: auto;
  }

  span {
    align-self: center;
    padding-inline: 0.75rem 0.25rem;
    font: 0.875rem var(--font-body);
  }

  button {
    min-height: 44px;
    padding-inline: 0.625rem;
    border-radius: var(--radius);
    outline-offset: -0.25rem;
  }

  .caption {
    max-width: 36rem;
    padding: 0.5rem 0.875rem;
    border: 0.125rem solid var(--ink);
    border-radius: var(--radius);
    background: var(--cream);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  @container bar (width < 56rem) {
    .buttons:not(:focus-within) {
      position: absolute;
      opacity: 0;
      pointer-events: none;
    }
  }

  @container bar (width >= 56rem) {
    .readout {
      display: contents;
    }

    .buttons {
      --focus: inherit;
      border: 0;
      background: none;
      color: inherit;
    }

    .caption {
      position: absolute;
      top: calc(100% + 0.75rem);
      left: 50%;
      z-index: 22;
      translate: -50%;
    }
  }
</style>
