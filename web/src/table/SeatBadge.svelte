<!--
@component Who sits in a seat. It takes the width that its parent gives it, and cuts a long name
short. `--avatar-size` sizes the picture.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';

  interface Props {
    name: string;
    avatar?: number;
    bot?: boolean;
    away?: boolean;
    /** It is this seat's turn. */
    turn?: boolean;
    /** Put the picture above the name, for narrow places. */
    stacked?: boolean;
    element?: HTMLElement;
    /** What the game shows under the name: a score, a count of cards. */
    children?: Snippet;
  }

  let { name, avatar, bot, away, turn, stacked, element = $bindable(), children }: Props = $props();
</script>

<div bind:this={element} class={['seat', { turn, stacked }]} role="group" aria-label={name}>
  <span class={['picture', { away }]}>
    <Avatar {avatar} {bot} />
    {#if away}<span class="mark"><Icon name="away" /><span class="spoken">Away</span></span>{/if}
  </span>
  <div class="words">
    <span class="name" title={name}>
      {#if turn}<Icon name="play" /><span class="spoken">To play:</span>{/if}{name}
    </span>
    {@render children?.()}
  </div>
</div>

<style>
  .seat {
    display: flex;
    gap: 0.3125rem;
    align-items: center;
    min-width: 0;
    padding: 0.1875rem 0.375rem 0.1875rem 0.25rem;
    border: 0.125rem solid var(--line-soft);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    line-height: 1.15;
    transition: background 150ms;
  }

  .stacked {
    flex-direction: column;
    gap: 0.0625rem;
    padding-inline: 0.1875rem;
    text-align: center;
  }

  .turn {
    --text: var(--ink);
    --text-soft: var(--ink);
    --text-accent: var(--ink);
    --text-good: var(--ink);
    border-color: var(--ink);
    background: var(--mustard);
    box-shadow: var(--shadow);
  }

  .picture {
    position: relative;
  }

  .away > :global(svg) {
    opacity: 0.45;
  }

  .mark {
    position: absolute;
    right: -0.2rem;
    bottom: -0.1rem;
    display: grid;
    padding: 0.125rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--cream);
    font-size: 0.625rem;
  }

  .words {
    flex: 1;
    min-width: 0;
    max-width: 100%;
  }

  .name {
    position: relative;
    display: block;
    overflow: hidden;
    font-size: var(--name-size, 0.8125rem);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .name :global(svg) {
    width: 0.9em;
  }
</style>
