<!-- @component How a hand ended: dead, with all hands as proof, or with someone out of cards. -->
<script lang="ts">
  import type { BoomView, News } from '../../protocol';
  import type { GameState } from '../../table/game';
  import RoundResult from '../../table/RoundResult.svelte';
  import { lastPoints } from './points';

  interface Props {
    now: GameState<BoomView>;
    nameOf: (seat: number) => string;
    /** The news of someone going out, if this page saw it happen. */
    ending: News[];
    next: () => void;
  }

  let { now, nameOf, ending, next }: Props = $props();

  const { dead_hands, hand_sizes, reserve_sizes, scores, count, pile, rules } = $derived(now.view);
  const out = $derived(hand_sizes.indexOf(0));
  const { forBoom, forOut } = $derived(lastPoints(ending));
  const title = $derived(
    dead_hands ? 'Dead hand' : `${nameOf(out)} went out!${forOut ? ` +${forBoom + forOut}` : ''}`,
  );
  const detail = $derived.by(() => {
    if (forBoom) return `${forBoom} for the Boom, and ${forOut} for the last card.`;
    if (!dead_hands) return 'Every card played. On to a new deal.';
    if (!count) return 'Nobody had a number to lead.';
    return `Nobody could play on ${pile.at(-1) === 'shelter' ? 'a sheltered' : 'the'} ${count}.`;
  });

  const rows = $derived(
    [...scores.keys()]
      .sort((a, b) => scores[b] - scores[a])
      .map((seat) => ({
        seat,
        note: seat === out ? 'Out of cards' : `${hand_sizes[seat] + reserve_sizes[seat]} left`,
        cards: dead_hands?.[seat] ?? [],
        score: `${scores[seat]}`,
        under: `of ${rules.target}`,
        best: seat === out,
      })),
  );
</script>

<RoundResult {now} {title} {detail} {rows} onward="Next hand" {next} />
