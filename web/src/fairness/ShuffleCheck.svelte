<!-- @component One line on how the finished game's shuffles checked out. A tap explains it. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import type { IconName } from '../art/icons';
  import type { TableInfo } from '../protocol';
  import { getAudit, type Verdict } from './audit.svelte';
  import Explanation from './Explanation.svelte';

  /** `file` is the name that the record is saved under. */
  let { table, file }: { table: TableInfo; file: string } = $props();

  const LINES: Record<Verdict['kind'], [IconName, string]> = {
    checking: ['history', 'Checking the shuffles…'],
    fair: ['check', 'Shuffles checked by your browser'],
    unsalted: ['check', 'Shuffles checked, but without your randomness'],
    unseen: ['check', 'Shuffles checked, but this browser did not see the hash before the deal'],
    unsure: ['minus', 'This browser cannot tell whether the deal was fair'],
    failed: ['close', 'Shuffle check FAILED.'],
    retried: ['minus', 'Nothing to check: this deal came from a record'],
    unfetched: ['minus', 'Shuffles not checked: could not fetch the record'],
  };

  const audit = getAudit();
  const verdict = $derived(audit.verdict);
  const [icon, line] = $derived(LINES[verdict.kind]);
  let explaining = $state(false);
</script>

<div aria-live="polite">
  <button class={verdict.kind} aria-haspopup="dialog" onclick={() => (explaining = true)}>
    <Icon name={icon} />
    <span>{line} {verdict.kind === 'failed' ? verdict.reason : ''}</span>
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
