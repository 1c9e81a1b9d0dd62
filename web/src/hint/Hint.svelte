<!-- @component The bar's Hint button, and the advice that hangs under it until the game moves on. -->
<script lang="ts">
  import { isLive } from '../access/turn';
  import Icon from '../art/Icon.svelte';
  import type { GameState } from '../games/game';
  import type { Session } from '../net/session.svelte';
  import { notify } from '../table/notice.svelte';
  import { inWords } from './words';

  interface Props {
    session: Session;
    latest: GameState;
    say: (text: string) => void;
  }

  let { session, latest, say }: Props = $props();

  let hint = $state.raw<{ seq: number; move: string; why: string } | null>(null);
  let thinking = $state(false);

  const shown = $derived(hint?.seq === latest.seq && !latest.table.break_by ? hint : null);
  // Spotting a play is a race's whole game, so there the button must not give one away.
  const idle = $derived(!!latest.table.break_by || (!latest.legal.length && !isLive(latest)));

  async function ask() {
    if (shown) return void (hint = null);
    if (idle) return notify('You have no move to make just now.');
    if (thinking) return;
    thinking = true;
    const answer = await session.hint();
    thinking = false;
    if (answer.type === 'refused') return notify(answer.error);
    if (answer.seq !== latest.seq) return notify('The game moved on. Ask again.');
    hint = { ...answer, move: inWords(latest.view, answer.move) };
    say(`Hint: ${hint.move}. ${hint.why}`);
  }
</script>

<button class="captioned" aria-disabled={idle} aria-expanded={!!shown} onclick={ask}>
  <Icon name={thinking ? 'history' : 'bulb'} /><small>Hint</small>
</button>

{#if shown}
  <div class="panel" role="note" aria-label="Hint">
    <p><b class="display">{shown.move}</b> {shown.why}</p>
    <button aria-label="Close the hint" onclick={() => (hint = null)}><Icon name="close" /></button>
  </div>
{/if}

<style>
  [aria-disabled='true'] {
    opacity: 0.5;
  }

  .panel {
    --focus: var(--ink);
    position: absolute;
    inset: calc(100% + 6px) 8px auto auto;
    display: flex;
    align-items: start;
    width: min(100% - 16px, 26rem);
    border-color: var(--ink);
    background: var(--cream);
    color: var(--ink);
  }

  p {
    flex: 1;
    padding: 6px 0 8px 12px;
    font-size: 0.9375rem;
    line-height: 1.2;
  }

  b {
    display: block;
    font-size: 1.25rem;
  }

  .panel button {
    flex: none;
    width: 44px;
    height: 44px;
    border-radius: 1rem;
    font-size: 16px;
    outline-offset: -4px;
  }
</style>
