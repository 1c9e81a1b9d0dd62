<!-- @component One of the twelve crew, or the robot. As wide as `--avatar-size`. -->
<script lang="ts">
  import { CREW, ROBOT } from './crew';

  let { avatar = 0, bot = false }: { avatar?: number; bot?: boolean } = $props();

  const ROBOT_GROUNDS = ['sky', 'mustard', 'pink', 'lime', 'violet', 'cream', 'red', 'night'];

  const portrait = $derived(bot ? ROBOT : CREW[avatar % CREW.length]);
  // Robots are told apart by their backgrounds.
  const ground = $derived(bot ? ROBOT_GROUNDS[avatar % ROBOT_GROUNDS.length] : portrait.ground);
</script>

<svg viewBox="0 0 48 48" aria-hidden="true">
  <circle cx="24" cy="24" r="23" fill="var(--{ground})" />
  {#each portrait.layers as [path, colour] (path)}
    <path d={path} fill="var(--{colour})" />
  {/each}
  <path d="M19 24v1.5M29 24v1.5" stroke-width="3.5" />
  <path d="M20.5 32q3.5 3 7 0" fill="none" />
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
