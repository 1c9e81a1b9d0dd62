<!--
@component A card to tap. Selected, it is raised and ticked. With `why` it cannot be played:
it stays focusable, and a tap says why in place of calling `onclick`.
Other attributes (`aria-label`, `data-…`) go to the button.
-->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Card from '../art/Card.svelte';
  import { cardName } from '../art/faces';
  import Icon from '../art/Icon.svelte';
  import { shake } from './motion';
  import { notify } from './notice.svelte';

  interface Props extends ComponentProps<typeof Card>, Omit<HTMLButtonAttributes, 'onclick'> {
    /** Leave it out for a card that plays at once and is never selected. */
    selected?: boolean;
    /** Why the card cannot be played now: "You need a 9 or higher". */
    why?: string | null;
    /** Light the card up, as a hint. */
    glow?: boolean;
    onclick?: () => void;
    element?: HTMLButtonElement;
    /** Drawn over the card, such as a count. */
    children?: Snippet;
  }

  let {
    game,
    card,
    word,
    selected,
    why,
    glow = false,
    onclick,
    element = $bindable(),
    children,
    ...rest
  }: Props = $props();

  function tap() {
    if (!why) return onclick?.();
    notify(why);
    shake(element);
  }
</script>

<button
  bind:this={element}
  type="button"
  aria-label={cardName(card, word)}
  aria-pressed={selected}
  aria-disabled={why ? true : undefined}
  {...rest}
  class={[rest.class, { selected, glow, unplayable: why }]}
  onclick={tap}
>
  <span class="face"><Card {game} {card} {word} /></span>
  {@render children?.()}
  {#if selected}<span class="tick"><Icon name="check" /></span>{/if}
</button>

<style>
  button {
    position: relative;
    display: block;
    flex: none;
    border-radius: calc(var(--card-width) * 0.12);
    transition: translate 140ms var(--spring);
  }

  .face {
    display: block;
    border-radius: inherit;
  }

  .selected {
    translate: 0 calc(var(--card-width) * -0.18);
  }

  .selected .face,
  .glow .face {
    box-shadow:
      0 0 0 0.1875rem var(--mustard),
      0 0 0 0.3125rem var(--ink);
  }

  :is(.selected, .glow) .face :global(.card) {
    box-shadow: none;
  }

  .unplayable {
    cursor: default;
  }

  .unplayable .face {
    filter: saturate(0.35) brightness(0.8);
  }

  .tick {
    position: absolute;
    top: -0.6rem;
    left: calc(50% - 0.6rem);
    display: grid;
    place-content: center;
    width: 1.375rem;
    height: 1.375rem;
    border: 0.125rem solid var(--ink);
    border-radius: 50%;
    background: var(--mustard);
    color: var(--ink);
    font-size: 0.75rem;
  }
</style>
