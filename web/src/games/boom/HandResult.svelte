<!-- @component How a hand ended: dead, with all hands as proof, or with someone out of cards. -->
<script lang="ts">
  import { t } from '../../language';
  import type { BoomView, News } from '../../protocol';
  import type { GameState } from '../../felt/game';
  import { getOccupants } from '../../felt/occupants';
  import RoundResult from '../../felt/RoundResult.svelte';
  import { lastPoints } from './points';

  interface Props {
    now: GameState<BoomView>;
    /** The news of someone going out, if this page saw it happen. */
    ending: News[];
    next: () => void;
  }

  let { now, ending, next }: Props = $props();

  const occupantAt = getOccupants();
  const { dead_hands, hand_sizes, reserve_sizes, scores, count, pile, rules } = $derived(now.view);
  const out = $derived(hand_sizes.indexOf(0));
  const { forBoom, forOut } = $derived(lastPoints(ending));
  const title = $derived.by(() => {
    if (dead_hands) return t('boom-dead-hand');
    const name = occupantAt(out).who;
    return forOut
      ? t('boom-went-out-for', { name, points: forBoom + forOut })
      : t('boom-went-out', { name });
  });
  const detail = $derived.by(() => {
    if (forBoom) return t('boom-last-points', { boom: forBoom, out: forOut });
    if (!dead_hands) return t('boom-all-played');
    if (!count) return t('boom-no-lead');
    return t(pile.at(-1) === 'shelter' ? 'boom-stuck-sheltered' : 'boom-stuck', { count });
  });

  const rows = $derived(
    [...scores.keys()]
      .sort((a, b) => scores[b] - scores[a])
      .map((seat) => ({
        seat,
        note:
          seat === out
            ? t('boom-out-of-cards')
            : t('boom-cards-left', { count: hand_sizes[seat] + reserve_sizes[seat] }),
        cards: dead_hands?.[seat] ?? [],
        score: `${scores[seat]}`,
        under: t('boom-of-target', { points: rules.target }),
        best: seat === out,
      })),
  );
</script>

<RoundResult {now} {title} {detail} {rows} onward={t('boom-next-hand')} {next} />
