<!-- @component A person on a disc, or a bot on a plate. As wide as `--avatar-size`. -->
<script lang="ts">
  import { isLevel } from '../../text/levels';
  import { LIKENESSES } from './cast';
  import { CREW } from './crew';

  /** `bot` is a level or a character. */
  let { avatar, bot = null }: { avatar?: number; bot?: string | null } = $props();

  const GROUNDS = ['sky', 'mustard', 'pink', 'lime', 'violet', 'cream', 'red', 'night'];

  // A later version's game may have a bot that this one has never met.
  const known = $derived(bot && (Object.hasOwn(LIKENESSES, bot) ? bot : 'normal'));
  const portrait = $derived(CREW[(avatar ?? 0) % CREW.length]);

  /** Bots of one level have names of their own, and are told apart by their backgrounds. */
  const plateOf = (bot: string) =>
    avatar !== undefined && isLevel(bot)
      ? GROUNDS[avatar % GROUNDS.length]
      : LIKENESSES[bot].ground;
</script>

<svg viewBox="0 0 48 48" aria-hidden="true" data-face={known}>
  {#if known}
    <rect x="1" y="1" width="46" height="46" rx="10" fill="var(--{plateOf(known)})" />
    {#each LIKENESSES[known].layers as [path, fill = 'none', outline] (path)}
      <path d={path} fill={fill === 'none' ? fill : `var(--${fill})`} stroke-width={outline} />
    {/each}
  {:else}
    <circle cx="24" cy="24" r="23" fill="var(--{portrait.ground})" />
    {#each portrait.layers as [path, colour] (path)}
      <path d={path} fill="var(--{colour})" />
    {/each}
    <path d="M19 24v1.5M29 24v1.5" stroke-width="3.5" />
    <path d="M20.5 32q3.5 3 7 0" fill="none" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--avatar-size, 2.25rem);
    height: var(--avatar-size, 2.25rem);
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
