<!-- @component The bar's Hint button. Its advice stays on the table until the game moves on. -->
<script lang="ts">
  import { onDestroy, tick } from 'svelte';
  import { isLive } from '../access/turn';
  import Icon from '../art/Icon.svelte';
  import { partsOf } from '../games';
  import { sentences, t } from '../language';
  import type { Session } from '../net/session.svelte';
  import { speak } from '../sound/voice.svelte';
  import type { GameState } from '../table/game';
  import { closeHint, showHint, shownHint } from '../table/hint.svelte';
  import { notify } from '../ui/notify.svelte';
  import { whileReading } from '../ui/reading.svelte';

  interface Props {
    session: Session;
    latest: GameState;
    /** Whether a rival might hear it read aloud. */
    overheard: boolean;
    say: (text: string) => void;
  }

  let { session, latest, overheard, say }: Props = $props();

  let thinking = $state(false);

  const shown = $derived(!!shownHint());
  const halted = $derived(!!latest.table.break_by || !!latest.wait);
  // Spotting a play is a race's whole game, so there the button must not give one away.
  const idle = $derived(halted || (!latest.legal.length && !isLive(latest)));
  /** A hint is for one seat in one position. */
  const position = $derived(`${latest.seq} ${latest.you.seat} ${halted}`);
  let gone = false;

  whileReading(() => thinking || shown);

  $effect(() => {
    void position;
    return closeHint;
  });
  onDestroy(() => (gone = true));

  async function ask() {
    if (shown) return closeHint();
    if (idle) return notify(t('hint-no-move'));
    if (thinking) return;
    thinking = true;
    const { seat } = latest.you;
    await tick(); // The bots are held first, or they would outrun the answer.
    const answer = await session.hint();
    thinking = false;
    if (gone || seat !== latest.you.seat) return;
    if (answer.type === 'refused') return notify(answer.error);
    if (answer.seq !== latest.seq) return notify(t('hint-moved-on'));
    const { view } = latest;
    const advice = () => partsOf(view.game).inTaps(view, answer.move, answer.then);
    // It stays on the table, so it is worded as it is drawn.
    showHint({
      get turn() {
        return advice().turn;
      },
      get taps() {
        return advice().taps;
      },
      get why() {
        return answer.why;
      },
    });
    const { turn: move, taps } = advice();
    say(sentences(t('hint-announced', { move }), taps, answer.why));
    speak(overheard ? t('hint-on-screen') : sentences(t('hint-aloud', { move }), answer.why));
  }
</script>

<button class="captioned" aria-disabled={idle} aria-expanded={shown} onclick={ask}>
  <Icon name={thinking ? 'history' : 'bulb'} /><small>{t('hint-button')}</small>
</button>

<style>
  [aria-disabled='true'] {
    opacity: 0.5;
  }
</style>
