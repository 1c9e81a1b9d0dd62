<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import Speed from '../lobby/Speed.svelte';
  import type { Session } from '../net/session.svelte';
  import type { Table, You } from '../protocol';
  import Sheet from '../ui/Sheet.svelte';

  interface Props {
    session: Session;
    table: Table;
    you: You;
    onleave: () => void;
    onsit: () => void;
    onclose: () => void;
  }

  let { session, table, you, onleave, onsit, onclose }: Props = $props();

  const playing = $derived(table.phase === 'playing');
  /** A step that cannot be undone, waiting for a second tap. */
  let doubt = $state.raw<{ question: string; answer: string; act: () => void } | null>(null);

  function carryOut(act: () => void) {
    act();
    onclose();
  }

  function check(question: string, answer: string, act: () => void) {
    if (playing && you.seat !== null) doubt = { question, answer, act };
    else carryOut(act);
  }

  const stop = () => session.tell({ type: 'stop' });
</script>

<Sheet title="Table {table.code}" {onclose}>
  {#if doubt}
    {const { question, answer, act } = $derived(doubt)}
    <p role="alert">{question}</p>
    <button class="button primary" onclick={() => carryOut(act)}>{answer}</button>
    <button class="button" onclick={onclose} {@attach (button) => button.focus()}>
      Keep playing
    </button>
  {:else}
    {#if table.seats.some((seat) => seat.bot)}
      <Speed {session} {table} host={you.host} />
    {/if}
    {#if you.host}
      <button
        class="button"
        onclick={() =>
          check('This ends the game for everyone, with no winner.', 'End the game', stop)}
      >
        <Icon name="friends" /> Change game or players
      </button>
    {/if}
    {#if you.seat === null && table.room}
      <button class="button primary" onclick={onsit}>Take a seat</button>
    {/if}
    <button
      class="button"
      onclick={() => check('A bot will take your seat and your cards.', 'Leave', onleave)}
    >
      <Icon name="home" /> Leave the table
    </button>
  {/if}
</Sheet>
