<!-- @component One line on how the finished game's shuffles checked out. A tap explains it. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import type { IconName } from '../../ui/art/icons';
  import { sentences, t, type Key } from '../../language';
  import type { TableInfo } from '../../protocol';
  import { getAudit, type Verdict } from './audit.svelte';
  import Explanation from './Explanation.svelte';

  /** `file` is the name that the record is saved under. */
  let { table, file }: { table: TableInfo; file: string } = $props();

  const LINES = {
    checking: ['history', 'fairness-checking'],
    fair: ['check', 'fairness-fair'],
    unsalted: ['check', 'fairness-unsalted'],
    unseen: ['check', 'fairness-unseen'],
    unsure: ['minus', 'fairness-unsure'],
    failed: ['close', 'fairness-failed'],
    retried: ['minus', 'fairness-retried'],
    unfetched: ['minus', 'fairness-unfetched'],
  } as const satisfies Record<Verdict['kind'], [IconName, Key]>;

  const audit = getAudit();
  const verdict = $derived(audit.verdict);
  const [icon, line] = $derived(LINES[verdict.kind]);
  let explaining = $state(false);
</script>

<div aria-live="polite">
  <button class={verdict.kind} aria-haspopup="dialog" onclick={() => (explaining = true)}>
    <Icon name={icon} />
    <span>{sentences(t(line), verdict.kind === 'failed' && verdict.reason)}</span>
    <Icon name="next" />
  </button>
</div>

{#if explaining}
  <Explanation {table} {file} {verdict} onretry={audit.run} onclose={() => (explaining = false)} />
{/if}

<style>
  div {
    margin-block: -0.5rem -0.375rem;
  }

  button {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    width: 100%;
    min-height: var(--target);
    padding: 0.25rem 0.5rem;
    border-radius: var(--radius);
    color: var(--text-soft);
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.2;
    text-align: start;
    outline-offset: -0.1875rem;
  }

  span {
    flex: 1;
  }

  .fair {
    color: var(--text-good);
  }

  .failed {
    margin-block: 0.5rem 0.375rem;
    background: var(--red);
    color: var(--ink);
    font-weight: 700;
  }
</style>
