<!-- @component Corrects the players' names. Closing it in any way keeps them, unless two are alike. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../language';
  import { notify } from '../../ui/notify.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import NameBoxes from './NameBoxes.svelte';
  import { clashOf, tidied } from './names';

  interface Props {
    names: string[];
    onchange: (names: string[]) => void;
    onclose: () => void;
  }

  let { names, onchange, onclose }: Props = $props();

  const before = untrack(() => names);
  let typed = $state(before.slice());
  const touched = $derived(typed.some((name, seat) => name !== before[seat]));
  const clash = $derived(clashOf(typed));

  function close() {
    if (touched && clash) notify(t('pad-names-unchanged'));
    else if (touched) onchange(tidied(typed));
    onclose();
  }
</script>

<Sheet title={t('pad-names')} keep={touched && !!clash} onclose={close}>
  <NameBoxes bind:names={typed} />

  {#snippet footer()}
    {#if clash}<p class="problem" role="alert">{clash}</p>{/if}
    <form
      method="dialog"
      class="row"
      onsubmit={(event) => touched && clash && event.preventDefault()}
    >
      <button class="button go">{t('done')}</button>
    </form>
  {/snippet}
</Sheet>
