<!-- @component A bar chart that is also a list. A bar has a strong part, and then a faint one. -->
<script lang="ts" module>
  export interface Bar {
    name: string;
    strong: number;
    /** Where the faint part ends. */
    whole: number;
    /** Drawn from the far end, for a rival. */
    against?: number;
    words: string;
  }
</script>

<script lang="ts">
  import { t } from '../../language';

  let { label, bars, colour }: { label: string; bars: Bar[]; colour: string } = $props();

  const FIRST = 8;

  let all = $state(false);
  const longest = $derived(bars.reduce((most, { whole }) => Math.max(most, whole), 1));
  const share = (part: number, whole: number) => `${(100 * part) / (whole || 1)}%`;
</script>

<ol class="column" aria-label={label} style:--colour={colour}>
  {#each all ? bars : bars.slice(0, FIRST) as { name, strong, whole, against, words }, at (at)}
    <li>
      <b>{name}</b>
      <span class="soft">{words}</span>
      <div style:width={against === undefined ? share(whole, longest) : null}>
        {#if strong}<i style:width={share(strong, whole)}></i>{/if}
        {#if against}<i class="against" style:width={share(against, whole)}></i>{/if}
      </div>
    </li>
  {/each}
</ol>
{#if !all && bars.length > FIRST}
  <button class="button" onclick={() => (all = true)}>
    {t('history-show-others', { count: bars.length - FIRST })}
  </button>
{/if}

<style>
  ol {
    gap: 0.5rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(70%);
    gap: 0 0.5rem;
    align-items: baseline;
    overflow-wrap: anywhere;
  }

  div {
    display: flex;
    grid-column: span 2;
    min-width: 0.5rem;
    height: 1.125rem;
    overflow: hidden;
    border: var(--border);
    border-radius: 0.375rem;
    background: color-mix(in srgb, var(--colour) 22%, var(--surface));
  }

  i {
    background: var(--colour);
    box-shadow: 0 0 0 0.125rem var(--line);
  }

  .against {
    margin-inline-start: auto;
    background: repeating-linear-gradient(-45deg, var(--red) 0 6px, var(--cream) 0 9px);
  }
</style>
