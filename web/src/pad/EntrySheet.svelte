<!-- @component Writes or corrects one entry: who did what, and the totals if the game has them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import type { PadScores } from '../protocol';
  import Choice from '../ui/Choice.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import type { Row } from './rows';
  import type { Entry } from './sheet';

  interface Props {
    scores: PadScores;
    names: string[];
    /** The entry to correct. */
    row?: Row;
    /** Resolves to the sentence that refuses the entry, or to null. */
    write: (entry: Entry) => Promise<string | null>;
    erase: (at: number) => void;
    onclose: () => void;
  }

  let { scores, names, row, write, erase, onclose }: Props = $props();

  const id = $props.id();
  const { feats, asks_totals } = $derived(scores);
  const playing = $derived.by(() => {
    if (!row) return scores.playing;
    return row.line?.playing ?? [...names.keys()].filter((seat) => row.totals[seat] !== null);
  });

  let feat = $state.raw(untrack(() => row?.feat ?? feats[0]));
  let doer = $state(untrack(() => row?.seat ?? -1));
  let typed = $state(untrack(() => names.map((_, seat) => String(row?.totals[seat] ?? ''))));
  let problem = $state(untrack(() => (row?.line ? row.note : null)));
  let busy = $state(false);

  const emptied = (seat: number) => feat.empties_hand && seat === doer;

  function lacking(): string | null {
    if (!playing.includes(doer)) return 'Tap the player who called.';
    const seat = playing.find((each) => !emptied(each) && !/^\s*\d{1,3}\s*$/.test(typed[each]));
    if (!asks_totals || seat === undefined) return null;
    document.getElementById(`${id}-${seat}`)?.focus();
    return `Type the total of ${names[seat]}’s hand, as a whole number of up to three digits.`;
  }

  function totalOf(seat: number): number | null {
    if (!playing.includes(seat)) return null;
    return emptied(seat) ? 0 : Number(typed[seat]);
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const totals = asks_totals ? [...names.keys()].map(totalOf) : [];
    problem = lacking() ?? (await write({ letter: feat.letter, seat: doer, totals }));
    busy = false;
    if (!problem) onclose();
  }
</script>

<Sheet title={row ? `Correct entry ${row.at + 1}` : 'Score a round'} {onclose}>
  {#if feats.length > 1}
    <Choice
      label="What happened"
      options={feats.map(({ label }) => label)}
      value={feat.label}
      onchange={(chosen) => (feat = feats.find(({ label }) => label === chosen)!)}
    />
  {/if}
  <form {id} onsubmit={submit} oninput={() => (problem = null)}>
    <p class="soft">{asks_totals ? 'Tap who called. Type each hand’s total.' : 'Who was it?'}</p>
    {#each playing as seat (seat)}
      <div>
        <label class={{ chosen: seat === doer }}>
          <input class="overlay" type="radio" name="doer" value={seat} bind:group={doer} />
          <Avatar avatar={seat} />
          <b>{names[seat]}</b>
          {#if seat === doer}<Icon name="check" />{/if}
        </label>
        {#if asks_totals}
          <input
            id="{id}-{seat}"
            class="field display"
            inputmode="numeric"
            autocomplete="off"
            aria-label="Total of {names[seat]}"
            placeholder={emptied(seat) ? 'Out' : '?'}
            disabled={emptied(seat)}
            bind:value={() => (emptied(seat) ? '' : typed[seat]), (text) => (typed[seat] = text)}
          />
        {/if}
      </div>
    {/each}
  </form>

  {#snippet footer()}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row">
      {#if row}
        <button class="button" onclick={() => (erase(row.at), onclose())}>
          <Icon name="close" /> Delete
        </button>
      {/if}
      <button class="button primary" form={id} aria-disabled={busy}>
        <Icon name="check" />{row ? 'Save' : 'Award points'}
      </button>
    </div>
  {/snippet}
</Sheet>

<style>
  form {
    --avatar-size: 2rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13.5rem, 100%), 1fr));
    gap: 0.375rem 1rem;
    margin-top: -0.375rem;
  }

  form p {
    grid-column: 1 / -1;
  }

  form div,
  label {
    display: flex;
    gap: 0.375rem;
    align-items: center;
  }

  label {
    position: relative;
    flex: 1;
    min-height: var(--target);
    padding-inline: 0.375rem;
    border: 0.125rem solid var(--line-soft);
    border-radius: var(--radius);
  }

  .chosen {
    border-color: var(--ink);
    background: var(--mustard);
    color: var(--ink);
  }

  b {
    flex: 1;
    font-size: 0.875rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .field {
    width: 3.25rem;
    padding: 0;
    font-size: 1.375rem;
    font-weight: 400;
    text-align: center;
  }
</style>
