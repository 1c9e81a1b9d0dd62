<!-- @component The game's one live region: a line for each move, and whatever is read out. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../language';
  import type { GameState } from '../../felt/game';
  import { announcementOf } from './announcement';

  let { latest }: { latest: GameState } = $props();

  /** A screen reader misses whatever a live region holds when it first appears. */
  const SETTLE_MS = 150;
  /** A count has to stand this long to be spoken, or speech would fall behind the race. */
  const FLEETING_MS = 300;
  /** Long enough to be queued. After that a line is only clutter for someone reading the page. */
  const KEPT_MS = 4000;

  let lines = $state.raw<{ text: string }[]>([]);
  let before: GameState | undefined;
  let fleeting: ReturnType<typeof setTimeout> | undefined;
  const settled = new Promise((resolve) => setTimeout(resolve, SETTLE_MS));

  export async function say(text: string) {
    await settled;
    lines = [...lines, { text }];
    setTimeout(() => (lines = lines.slice(1)), KEPT_MS);
  }

  $effect(() => {
    const now = latest;
    const next = untrack(() => announcementOf(now, before));
    before = now;
    if (!next.text) return;
    clearTimeout(fleeting);
    if (next.fleeting) fleeting = setTimeout(say, FLEETING_MS, next.text);
    else say(next.text);
  });
</script>

<div class="spoken" role="log" aria-live="polite" aria-label={t('access-announcements')}>
  {#each lines as line (line)}<p>{line.text}</p>{/each}
</div>
