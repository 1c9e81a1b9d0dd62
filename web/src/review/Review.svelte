<!-- @component The pages at `/review`, for a file, and `/review/CODE?seat=N`, for a table's last game. -->
<script lang="ts" module>
  /** So that Back, from a game tried again, finds the record still open. */
  let lastFile: File | undefined;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { gameNamed } from '../games/catalog';
  import { sentenceOf } from '../net/api';
  import type { Catalog, Replay } from '../protocol';
  import { goHome, goToTable } from '../route.svelte';
  import DeadEnd from '../ui/DeadEnd.svelte';
  import Waiting from '../ui/Waiting.svelte';
  import Opener from './Opener.svelte';
  import { recordAt, replayOf } from './requests';
  import Studio from './Studio.svelte';

  let { catalog, code }: { catalog: Catalog; code: string } = $props();

  let opened = $state.raw<{ record: Blob; replay: Replay; seat: number } | null>(null);
  let problem = $state<string | null>(null);
  let busy = $state(false);

  async function open(source: Blob | Promise<Blob>) {
    if (busy) return;
    [busy, problem, opened] = [true, null, null];
    try {
      const record = await source;
      const replay = await replayOf(record);
      const asked = Number(new URLSearchParams(location.search).get('seat'));
      opened = { record, replay, seat: asked in replay.players ? asked : 0 };
    } catch (error) {
      problem = sentenceOf(error);
    }
    busy = false;
  }

  function openFile(file: File | undefined) {
    if (!file) return;
    history.replaceState({ opened: true }, '');
    open((lastFile = file));
  }

  function drop(event: DragEvent) {
    event.preventDefault();
    if (!code) openFile(event.dataTransfer?.files[0]);
  }

  onMount(() => {
    if (code) open(recordAt(code));
    else if (history.state?.opened) openFile(lastFile);
  });
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />

{#if opened}
  <Studio
    {...opened}
    game={gameNamed(catalog, opened.replay.game)}
    exit={code ? 'Back to the table' : 'Home'}
    onexit={code ? () => goToTable(code) : goHome}
  />
{:else if !code}
  <Opener {busy} {problem} onfile={openFile} />
{:else if problem}
  <DeadEnd title="Nothing to review" reason={problem} />
{:else}
  <Waiting reason="Reading the record." />
{/if}
