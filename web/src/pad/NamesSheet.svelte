<!-- @component Corrects the players' names. Closing it in any way keeps them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Names, { tidied } from './Names.svelte';

  let { names, onclose }: { names: string[]; onclose: (names: string[]) => void } = $props();

  let typed = $state(untrack(() => names.slice()));
</script>

<Sheet title="Names" onclose={() => onclose(tidied(typed))}>
  <Names bind:names={typed} />
  <form method="dialog" class="row"><button class="button go">Done</button></form>
</Sheet>
