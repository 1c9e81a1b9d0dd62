<!-- @component The end of a round: every hand with its sum, its points and the reason for them. -->
<script lang="ts">
  import type { CountdownView, Reveal } from '../../protocol';
  import type { GameState } from '../../table/game';
  import { getOccupants } from '../../table/occupants';
  import RoundResult from '../../table/RoundResult.svelte';
  import { goalOf } from './goal';

  interface Props {
    now: GameState<CountdownView>;
    reveal: Reveal;
    next: () => void;
  }

  let { now, reveal, next }: Props = $props();

  const occupantAt = getOccupants();
  const { view } = $derived(now);
  const caller = $derived(reveal.caller === view.seat ? 'You' : occupantAt(reveal.caller).name);
  const most = $derived(Math.max(...reveal.hands.map(({ points }) => points)));

  function standing(seat: number): string {
    if (reveal.playoff) return '';
    return view.rounds ? `${view.scores[seat]} in all` : `won ${view.wins[seat]}/3`;
  }

  const rows = $derived(
    reveal.hands.map(({ seat, hand, total, points, reason }) => ({
      seat,
      note: reason,
      cards: hand,
      sum: reveal.call === 'blastoff' && seat === reveal.caller ? undefined : total,
      score: `+${points}`,
      under: standing(seat),
      best: points === most,
    })),
  );
</script>

<RoundResult
  {now}
  title="{caller} called {reveal.call === 'blastoff' ? 'Blastoff' : 'Countdown'}!"
  detail={goalOf(view)}
  {rows}
  onward={view.playoff ? 'On to the play-off' : 'Next round'}
  {next}
  stays
/>
