<!-- @component Outside a table. It keeps looking in, since a seat may come free or a lock come off. -->
<script lang="ts">
  import { gameNamed } from '../games/catalog';
  import { api } from '../net/api';
  import { Inquiry } from '../net/inquiry.svelte';
  import type { Catalog } from '../protocol';
  import { respell } from '../route.svelte';
  import DeadEnd from '../ui/DeadEnd.svelte';
  import Waiting from '../ui/Waiting.svelte';
  import Join from './Join.svelte';

  interface Props {
    catalog: Catalog;
    code: string;
    note: string | null;
    /** The ticket now lets them in. */
    onticket: () => void;
  }

  let { catalog, code, ...rest }: Props = $props();

  const look = new Inquiry(() => api.table(code), { follow: true });
  const table = $derived(look.reply);

  // Tickets are kept under the code as the server spells it.
  $effect(() => {
    if (table && table.code !== code) respell(table.code);
  });
</script>

{#if look.refusal}
  <DeadEnd reason={look.refusal} />
{:else if table}
  <Join game={gameNamed(catalog, table.game)} {table} {...rest} />
{:else}
  <Waiting reason={look.delay} />
{/if}
