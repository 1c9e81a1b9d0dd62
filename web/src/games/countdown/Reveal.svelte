<!-- @component The end of a round: every hand with its sum, its points and the reason for them. -->
<script lang="ts">
  import { t } from '../../language';
  import type { CountdownView, Reveal } from '../../protocol';
  import type { GameState } from '../../felt/game';
  import { getOccupants } from '../../felt/occupants';
  import RoundResult from '../../felt/RoundResult.svelte';
  import { goalOf } from './goal';

  interface Props {
    now: GameState<CountdownView>;
    reveal: Reveal;
    next: () => void;
  }

  let { now, reveal, next }: Props = $props();

  const occupantAt = getOccupants();
  const { view } = $derived(now);
  const caller = $derived(occupantAt(reveal.caller).who);
  const most = $derived(Math.max(...reveal.hands.map(({ points }) => points)));

  function standing(seat: number): string {
    if (reveal.playoff) return '';
    return view.rounds
      ? t('countdown-in-all', { count: view.scores[seat] })
      : t('countdown-won-of-three', { count: view.wins[seat] });
  }

  const rows = $derived(
    reveal.hands.map(({ seat, hand, total, points, outcome }) => ({
      seat,
      note: t('countdown-outcome', { outcome }),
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
  title={t('countdown-called', { name: caller, call: reveal.call })}
  detail={goalOf(view)}
  {rows}
  onward={t(view.playoff ? 'countdown-to-playoff' : 'countdown-next-round')}
  {next}
  stays
/>
