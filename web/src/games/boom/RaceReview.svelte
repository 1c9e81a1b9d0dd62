<!-- @component The review of a race: races won, reaction times and Booms missed. -->
<script lang="ts">
  import Icon from '../../art/Icon.svelte';
  import type { RaceFindingsProps } from '../../table/parts';
  import { counted } from '../../ui/words';

  let { races, sentenceAt, onshow }: RaceFindingsProps = $props();

  const AT_A_TIME = 30;
  let listed = $state(AT_A_TIME);

  const { won, lost, close, booms, booms_missed: missed } = $derived(races);
  const times = $derived([...races.reactions_ms].sort((a, b) => a - b));
  const median = $derived((times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2);
  const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;
</script>

<div class="panel">
  <h2>Races won</h2>
  <b class="display">{won} of {won + lost}</b>
  <p class="soft">
    A race is when two players both have a card that fits.
    {#if close}In {close} of those lost, the tap came just too late.{/if}
  </p>
</div>

<div class="panel">
  <h2>Usual reaction</h2>
  {#if times.length}
    <b class="display">{seconds(median)}</b>
    <p class="soft">The quickest of {counted(times.length, 'play')} took {seconds(times[0])}.</p>
  {:else}
    <p class="soft">No play of theirs was timed in this record.</p>
  {/if}
</div>

<div class="panel">
  <h2>Booms missed</h2>
  <b class="display">{missed.length}</b>
  <p class="soft">{counted(booms, 'Boom')} scored{missed.length ? '.' : ', and none got away.'}</p>
  {#each missed.slice(0, listed) as event (event)}
    <button onclick={() => onshow(event)}>
      <span><b>Step {event}:</b> {sentenceAt(event + 1)}</span>
      <Icon name="eye" />
    </button>
  {/each}
  {#if missed.length > listed}
    <button onclick={() => (listed += AT_A_TIME)}><b>Show more</b><Icon name="down" /></button>
  {/if}
</div>

<style>
  .panel {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem 0.5rem;
    align-items: baseline;
    justify-content: space-between;
    padding: 8px 12px;
  }

  .display {
    color: var(--text-accent);
    font-size: 2rem;
  }

  p,
  button {
    width: 100%;
  }

  button {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    border-top: 1px solid var(--line-soft);
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
