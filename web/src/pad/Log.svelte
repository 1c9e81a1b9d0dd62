<!-- @component Every entry, newest first, with the reasons for its points. A tap corrects one. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import type { Row } from './rows';

  interface Props {
    rows: Row[];
    names: string[];
    onedit: (row: Row) => void;
    /** The place of an entry that has just been deleted. */
    gap?: number;
    onrestore: () => void;
  }

  let { rows, names, onedit, gap, onrestore }: Props = $props();

  const headline = ({ line, seat, feat }: Row) =>
    `${line?.title ? `${line.title} · ` : ''}${names[seat]}: ${feat.label}`;
  const written = ({ totals }: Row) =>
    totals.flatMap((total, seat) => (total === null ? [] : `${names[seat]} ${total}`)).join(', ');
  const last = $derived(rows.at(-1));
</script>

{#snippet deleted()}
  <li class="uncounted">
    <button onclick={onrestore} {@attach (node) => node.focus()}>
      <b>Deleted</b>
      <u>Bring it back</u>
    </button>
  </li>
{/snippet}

<section class="panel" aria-label="Entries">
  <h2>Entries</h2>
  <p class="spoken" aria-live="polite">{last?.line ? headline(last) : ''}</p>
  <ol>
    {#each rows.toReversed() as row (row.at)}
      {const awards = $derived(row.line?.awards ?? [])}
      {#if gap === row.at + 1}{@render deleted()}{/if}
      <li class={{ uncounted: row.line?.problem }}>
        <button onclick={() => onedit(row)}>
          <span class="number display"><span class="spoken">Entry</span> {row.at + 1}</span>
          <b>{headline(row)}</b>
          {#if awards.length === 1}<span class="points display">+{awards[0].points}</span>{/if}
          <u>Edit</u>
        </button>
        {#if row.note}
          <p class="soft">{written(row)}</p>
          <p class={row.line ? 'problem' : 'soft'}>{row.note}</p>
        {:else if awards.length > 1}
          {#each awards as { seat, points, reason } (seat)}
            <div class="award">
              <Avatar avatar={seat} />
              <p>
                <b>{names[seat]}</b>
                <small>
                  {reason}{row.feat.empties_hand && seat === row.seat
                    ? ''
                    : ` · held ${row.totals[seat]}`}
                </small>
              </p>
              {#if !row.line?.playoff}
                <span class={['points display', { none: !points }]}>+{points}</span>
              {/if}
            </div>
          {/each}
          {#if row.line?.playoff}<p class="soft">A play-off adds no points.</p>{/if}
        {/if}
      </li>
    {:else}
      <li class="soft blank">Nothing yet. Deal the cards! Any entry can be corrected later.</li>
    {/each}
    {#if gap === 0}{@render deleted()}{/if}
  </ol>
</section>

<style>
  section {
    --avatar-size: 1.75rem;
    position: relative;
    overflow: clip;
    overflow-wrap: anywhere;
  }

  h2 {
    padding: 0.5rem 0.75rem;
    border-bottom: 0.25rem dotted var(--surface);
    background: var(--colour);
    color: var(--ink);
    font-size: 1.25rem;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding-inline: 0.625rem;
  }

  li + li {
    border-top: 0.125rem dashed var(--line-soft);
  }

  li > :last-child:not(button) {
    padding-bottom: 0.5rem;
  }

  .blank {
    padding-block: 1.5rem;
    text-align: center;
  }

  .uncounted {
    background: var(--well);
  }

  button,
  .award {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    width: 100%;
    padding-block: 0.125rem;
    line-height: 1.15;
    text-align: start;
  }

  button {
    position: relative;
    min-height: var(--target);
    padding-block: 0.375rem;
    outline-offset: -0.125rem;
  }

  button b,
  .award p {
    flex: 1;
  }

  .number {
    flex: none;
    min-width: var(--avatar-size);
    color: var(--text-soft);
    text-align: center;
  }

  u,
  .problem,
  .award p {
    font-size: 0.875rem;
  }

  u,
  small {
    display: block;
    color: var(--text-soft);
  }

  .points {
    color: var(--text-good);
    font-size: 1.25rem;
  }

  .none {
    color: var(--text-soft);
  }
</style>
