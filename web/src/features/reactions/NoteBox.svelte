<!-- @component At a slow table: a few words, which go with the player's next move. -->
<script lang="ts">
  import { t } from '../../language';
  import type { Session } from '../../net/session.svelte';
  import { notify } from '../../ui/notify.svelte';

  let { session, ondone }: { session: Session; ondone: () => void } = $props();

  const LONGEST_NOTE = 140;
  const id = $props.id();

  function keep(event: SubmitEvent) {
    event.preventDefault();
    if (session.note.trim()) notify(t('note-kept'));
    ondone();
  }
</script>

{#if session.latest?.table.slow && session.latest.table.phase === 'playing'}
  <form onsubmit={keep}>
    <label class="soft" for={id}>{t('note-label')}</label>
    <input
      {id}
      class="field"
      dir="auto"
      maxlength={LONGEST_NOTE}
      autocomplete="off"
      enterkeyhint="done"
      bind:value={session.note}
    />
    <button class="button">{t('note-keep')}</button>
  </form>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.25rem 0.5rem;
  }

  label {
    grid-column: span 2;
  }
</style>
