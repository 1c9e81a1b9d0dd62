<!-- @component The cards that this player plays from, and the buttons that make the move. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';
  import type { KaboomView, MoveParts } from '../../protocol';
  import type { TableProps } from '../../felt/game';
  import { onHint } from '../../felt/hint.svelte';
  import { can, withVerb } from '../../felt/moves';
  import { notify } from '../../ui/notify.svelte';
  import Blind from './Blind.svelte';
  import { isWild } from './cards';
  import { askedBy } from './demand';
  import { identify, inReach, stacksOf, type Held } from './hand';
  import Hand from './Hand.svelte';
  import { among, ifFitting, pickupOf, playOf, playsOf, step, tap, usable } from './selection';
  import WildRanks from './WildRanks.svelte';
  import { describe } from './words';

  interface Props {
    view: KaboomView;
    seat: number;
    legal: MoveParts[];
    /** How many moves have been made, which `view` may be slow to show. */
    moves: number;
    play: TableProps['play'];
  }

  let { view, seat, legal, moves, play }: Props = $props();

  let chosen = $state.raw<Held[]>([]);
  let named = $state<string | null>(null);
  /** The value of `moves` when a move was sent that the table does not show yet. */
  let sentAt: number | null = null;

  // The cards stay raised until they leave, so that they fly from their own places.
  $effect.pre(() => {
    if (moves > (sentAt ?? Infinity)) [chosen, named, sentAt] = [[], null, null];
  });

  onHint(() => ([chosen, named] = [[], null]));

  const { powers } = $derived(view);
  const mine = $derived(legal.length > 0);
  const hand = $derived(identify(inReach(view, seat)));
  const picked = $derived(mine && view.flipped_wild ? hand : ifFitting(among(hand, chosen), legal));
  const selected = $derived(playOf(picked, named, powers));
  const stuck = $derived(mine && !can(legal, 'play', 'flip'));
  const naming = $derived(mine && isWild(selected.cards[0], powers));
  const stacks = $derived(naming ? stacksOf(hand, true).slice(0, 1) : stacksOf(hand));
  const plays = $derived(playsOf(selected.cards, legal));
  const fits = $derived(plays.find(({ wild_as }) => wild_as === selected.wild_as));
  const [chance] = $derived(withVerb(legal, 'chance'));
  const fewer = $derived(step(picked, -1, hand, powers));
  const more = $derived(step(picked, 1, hand, powers));
  const counting = $derived(Boolean(fewer || more) && !stuck);
  const pickup = $derived(pickupOf(picked, legal));
  const count = $derived(view.pile.length);
  const pickUp = $derived(t('kaboom-pick-up', { count }));

  const label = $derived.by(() => {
    if (stuck && !pickup) return t('kaboom-choose-to-take');
    if (stuck && !pickup!.cards.length) return pickUp;
    if (stuck) return t('kaboom-pick-up-with', { count, card: pickup!.cards[0] });
    if (!mine && view.turn === seat) return t('kaboom-will-it-fit');
    if (!mine) return t(view.over || view.out.includes(seat) ? 'kaboom-all-done' : 'kaboom-wait');
    if (!hand.length) return t('kaboom-tap-to-flip');
    if (fits || naming || !picked.length) return describe(selected, powers);
    const leads = usable(selected.cards[0], withVerb(legal, 'play'));
    return t(leads ? 'kaboom-takes-four' : 'kaboom-does-not-fit');
  });

  function why(card: string): string | null {
    return mine && !usable(card, legal) ? t('kaboom-misfit', askedBy(view)) : null;
  }

  function choose(stack: Held[]) {
    chosen = tap(picked, stack, hand, powers);
    named = null;
  }

  /** It chooses as a tap would, unless the card is chosen already, and then presses Play. */
  function flick(stack: Held[]): boolean {
    if (!among(stack, picked).length) choose(stack);
    return send(fits);
  }

  function takePile() {
    if (pickup) send(pickup);
    else notify(t('kaboom-first-tap-face-up'));
  }

  function flip(slot: number): boolean {
    if (!mine) notify(label);
    return send(legal.find(({ place }) => place === slot));
  }

  function send(move?: MoveParts): boolean {
    if (!move || sentAt !== null) return false;
    sentAt = moves;
    play(move.text).then(({ type }) => type === 'refused' && (sentAt = null));
    return true;
  }
</script>

<div class={['cards', { naming, many: stacks.length > 6 }]} data-place="hand-{seat}">
  {#if hand.length}
    <Hand {stacks} {picked} {powers} {why} ontap={choose} onflick={flick} />
  {:else}
    <Blind slots={view.face_down[seat]} onflip={flip} />
  {/if}
  {#if naming}<WildRanks ranks={plays.map(({ wild_as }) => wild_as!)} bind:named />{/if}
</div>
<div class="actions">
  {#if counting}
    {#each [['kaboom-one-fewer', 'minus', fewer], ['kaboom-one-more', 'plus', more]] as const as [name, icon, then] (name)}
      <button
        class="button round"
        aria-label={t(name)}
        aria-disabled={!then}
        onclick={() => (chosen = then ?? chosen)}
      >
        <Icon name={icon} />
      </button>
    {/each}
  {/if}
  <button
    class={['button main', stuck ? 'primary' : 'go']}
    data-control={stuck ? 'pickup' : 'play'}
    aria-disabled={stuck ? !pickup : !fits}
    onclick={() => (stuck ? takePile() : send(fits))}
  >
    <span class={{ long: label.length > 28 }}>{label}</span>
  </button>
  {#if !stuck && can(legal, 'pickup')}
    <button class="button extra" data-control="pickup" onclick={takePile}>{pickUp}</button>
  {/if}
  <!-- A phone's row has no room for it beside a count. -->
  {#if chance && !counting}
    <button
      class="button gold"
      data-control="chance"
      aria-label={t('kaboom-chance-spoken')}
      onclick={() => send(chance)}
    >
      {t('kaboom-chance')}
    </button>
  {/if}
</div>

<style>
  .cards {
    container-type: size;
    display: grid;
    grid-template: 100% / 100%;
    min-height: 8.75em;
    margin: 0.875em 0 0.375em;
  }

  /* Under a coach, one row of cards gives up some height to the pile. */
  @container table (width >= 20rem) and (width < 34rem) and (height < 31rem) {
    .cards:not(.many, .naming) {
      min-height: 6.25em;
    }
  }

  .naming {
    grid-template-columns: minmax(48px, 7em) auto;
    gap: 0.25em;
    padding-inline: 0.125em;
    justify-content: center;
  }

  .round {
    align-self: center;
    width: 2.4em;
  }

  @container (width < 30em) {
    .long {
      font-size: 0.8125em;
    }

    .extra {
      min-width: min-content;
      max-width: 4.3em;
    }
  }

  /* Six ranks of 44 px no longer fit beside the card. */
  @container (width < 346px) {
    .naming {
      --most-columns: 4;
      min-height: 10.5em;
    }
  }

  @container table (width < 20rem) {
    .cards {
      min-height: 5em;
    }

    .many {
      min-height: 13em;
    }

    .naming {
      container-type: inline-size;
      grid-template: 3.5em auto / 100%;
    }

    .extra {
      max-width: none;
    }
  }

  @container table (width >= 60rem) and (height >= 32rem) and (aspect-ratio > 1.3) {
    .cards {
      min-height: 7.25em;
      margin-top: 0.75em;
    }
  }
</style>
