<!-- @component The bar's Hint button. Its advice stays on the table until the game moves on. -->
<script lang="ts">
  import { onDestroy, tick } from 'svelte';
  import { isLive } from '../access/turn';
  import Icon from '../../ui/art/Icon.svelte';
  import { partsOf } from '../../games';
  import { sentences, t } from '../../language';
  import type { Session } from '../../net/session.svelte';
  import { speak } from '../../ui/sound/voice.svelte';
  import type { GameState } from '../../felt/game';
  import { closeHint, isHinting, showHints, type Shown } from '../../felt/hint.svelte';
  import { notify } from '../../ui/notify.svelte';
  import { whileReading } from '../../ui/reading.svelte';

  interface Props {
    session: Session;
    /** In a race: a second player on this device, who is advised at the same time. */
    across?: Session;
    latest: GameState;
    /** Whether a rival might hear it read aloud. */
    overheard: boolean;
    say: (text: string) => void;
  }

  let { session, across, latest, overheard, say }: Props = $props();

  let thinking = $state(false);

  const shown = $derived(isHinting());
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
    const asking = across ? [session, across] : [session];
    const answers = await Promise.all(asking.map((each) => each.hint()));
    thinking = false;
    if (gone || seat !== latest.you.seat) return;
    const hints: [number | null, Shown][] = [];
    for (const [at, answer] of answers.entries()) {
      const { view } = (at ? across!.latest : latest) as GameState;
      if (answer.type !== 'hinted' || answer.seq !== latest.seq) continue;
      const [move, then] = answer.parts;
      const worded = () => ({ ...partsOf(view.game).inTaps(view, move, then), why: answer.why });
      hints.push([view.seat, worded]);
    }
    if (!hints.length)
      return notify(answers[0].type === 'refused' ? answers[0].error : t('hint-moved-on'));
    showHints(new Map(hints));
    const { turn: move, taps, why } = hints[0][1]();
    if (across) say(t('hint-on-screen'));
    else say(sentences(t('hint-announced', { move }), taps, why));
    speak(overheard ? t('hint-on-screen') : sentences(t('hint-aloud', { move }), why));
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
