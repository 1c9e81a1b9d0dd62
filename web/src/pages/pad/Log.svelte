<!-- @component Every entry, newest first, with the reasons for its points. A tap corrects one. -->
<script lang="ts">
  import Avatar from '../../ui/art/Avatar.svelte';
  import { listOf, marked, nameOf, t } from '../../language';
  import Marked from '../../language/Marked.svelte';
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

  function headline({ line, seat, feat }: Row): string {
    const done = { name: names[seat], feat: feat.label };
    return line?.title
      ? t('pad-headline-in-round', { ...done, round: line.title })
      : t('pad-headline', done);
  }

  const written = ({ totals }: Row) =>
    listOf(
      totals.flatMap((total, seat) =>
        total === null ? [] : t('pad-name-and-total', { name: names[seat], total }),
      ),
    );
  const last = $derived(rows.at(-1));
</script>

{#snippet deleted()}
  <li class="uncounted">
    <button class="beside" onclick={onrestore} {@attach (node) => node.focus()}>
      <b>{t('pad-deleted')}</b>
      <u>{t('pad-restore')}</u>
    </button>
  </li>
{/snippet}

<section class="panel" aria-label={t('pad-entries')}>
  <h2>{t('pad-entries')}</h2>
  <p class="spoken" aria-live="polite">{last?.line ? headline(last) : ''}</p>
  <ol>
    {#each rows.toReversed() as row (row.at)}
      {const awards = $derived(row.line?.awards ?? [])}
      {#if gap === row.at + 1}{@render deleted()}{/if}
      <li class={{ uncounted: row.line?.problem }}>
        <button class="beside" onclick={() => onedit(row)}>
          <span class="number display">
            <Marked message={marked('pad-entry-number', { number: row.at + 1 })} />
          </span>
          <b>{headline(row)}</b>
          {#if awards.length === 1}<span class="points display as-dealt">
              +{awards[0].points}
            </span>{/if}
          <u>{t('pad-edit')}</u>
        </button>
        {#if row.note}
          <p class="soft">{written(row)}</p>
          <p class={row.line ? 'problem' : 'soft'}>{row.note}</p>
        {:else if awards.length > 1}
          {#each awards as { seat, points, reason } (seat)}
            <div class="award beside">
              <Avatar avatar={seat} />
              <p>
                <b>{nameOf(names[seat])}</b>
                <small>
                  {row.feat.empties_hand && seat === row.seat
                    ? reason
                    : t('pad-reason-and-total', { reason, total: row.totals[seat]! })}
                </small>
              </p>
              {#if !row.line?.playoff}
                <span class={['points display as-dealt', { none: !points }]}>+{points}</span>
              {/if}
            </div>
          {/each}
          {#if row.line?.playoff}<p class="soft">{t('pad-playoff-no-points')}</p>{/if}
        {/if}
      </li>
    {:else}
      <li class="soft blank">{t('pad-empty')}</li>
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
    gap: 0.5rem;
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
