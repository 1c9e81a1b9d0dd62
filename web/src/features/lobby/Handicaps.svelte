<!-- @component How long each seat's plays wait in a live race, so that a child can beat an adult. -->
<script lang="ts">
  import { marked, t } from '../../language';
  import Marked from '../../language/Marked.svelte';

  interface Props {
    seats: { name: string; handicap_ms: number; free?: boolean }[];
    onchange: (seat: number, ms: number) => void;
  }

  let { seats, onchange }: Props = $props();

  const STEPS = [0, 250, 500, 1000, 1500, 2000, 3000];
  const given = $derived(seats.some(({ handicap_ms }) => handicap_ms));
  // svelte-ignore state_referenced_locally
  let open = $state(given);
</script>

<details class="fold" bind:open>
  <summary>{t('lobby-handicaps')}</summary>
  <p class="soft">{t('lobby-handicaps-help')}</p>
  {#each seats as { name, free, handicap_ms }, seat (seat)}
    {#if !free}
      <label class="apart">
        <b>
          <Marked message={marked('lobby-handicap-for', { name })} />
        </b>
        <select
          class="field"
          value={handicap_ms}
          onchange={({ currentTarget }) => onchange(seat, Number(currentTarget.value))}
        >
          {#each new Set([...STEPS, handicap_ms]) as ms (ms)}
            <option value={ms}>
              {ms ? t('lobby-seat-waits', { seconds: ms / 1000 }) : t('lobby-no-handicap')}
            </option>
          {/each}
        </select>
      </label>
    {/if}
  {/each}
</details>

<style>
  label {
    gap: 0 0.5rem;
    margin-top: 0.375rem;
    overflow-wrap: anywhere;
  }
</style>
