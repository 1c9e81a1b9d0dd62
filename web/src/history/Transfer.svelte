<!-- @component Takes the history to another device, or to a spreadsheet. -->
<script lang="ts">
  import { changeHistory, readHistory, readRecords } from '../archive/database';
  import Icon from '../art/Icon.svelte';
  import { loadDays, mergeDays, today } from '../days';
  import { sentenceOf } from '../net/api';
  import type { Catalog } from '../protocol';
  import { download } from '../ui/download';
  import Sheet from '../ui/Sheet.svelte';
  import { counted } from '../ui/words';
  import { csvOf, fileOf, foreign, MOST_MB, readFile } from './file';
  import { mergedWith, namer } from './people';

  interface Props {
    catalog: Catalog;
    onchange: () => void;
    onclose: () => void;
  }

  let { catalog, onchange, onclose }: Props = $props();

  let status = $state('');
  let problem = $state('');
  let busy = false;

  async function attempt(work: () => Promise<string>) {
    if (busy) return;
    [busy, problem, status] = [true, '', 'Working…'];
    try {
      status = await work();
    } catch (error) {
      [status, problem] = ['', sentenceOf(error)];
    }
    busy = false;
  }

  async function exportAll() {
    const { games, merged } = await readHistory();
    const records = await readRecords(games.map(({ id }) => id));
    // Another tab may have just deleted one.
    const whole = games.flatMap((game, at) =>
      records[at] ? { ...game, record: records[at] } : [],
    );
    const parts = fileOf({ games: whole, merged, days: loadDays() });
    download(new Blob(parts, { type: 'application/json' }), `boomtable-history-${today()}.json`);
    return `Exported ${counted(whole.length, 'game')}.`;
  }

  async function exportCsv() {
    const { games, merged } = await readHistory();
    const csv = new Blob([csvOf(games, namer(games, merged))], { type: 'text/csv' });
    download(csv, `boomtable-history-${today()}.csv`);
    return `Exported ${counted(games.length, 'game')}.`;
  }

  /** Unlike `Blob.text`, this also reads UTF-16, as Windows programs save it. */
  const textOf = (file: File) =>
    new Promise<string>((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result as string);
      reader.onerror = () => reject(new Error('The file cannot be read.'));
      reader.readAsText(file);
    });

  async function importFile(file: File) {
    if (file.size > MOST_MB * 2 ** 20) throw foreign(`It is over ${MOST_MB} MB.`);
    const known = catalog.games.map(({ name }) => name);
    const { games, merged, days } = readFile(await textOf(file), known);
    const added = await changeHistory({
      add: games,
      merge: (ours) => Object.entries(merged).reduce((all, pair) => mergedWith(all, ...pair), ours),
    });
    mergeDays(days);
    onchange();
    const here = games.length - added;
    return `Imported ${counted(added, 'game')}.${here ? ` This device had ${here} already.` : ''}`;
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) attempt(() => importFile(file));
    input.value = '';
  }
</script>

<Sheet title="Export or import" {onclose}>
  <p>
    Your history is only on this device. Export it to keep a copy, or to import it on another. No
    game is ever counted twice.
  </p>
  <button class="button primary" onclick={() => attempt(exportAll)}>
    <Icon name="download" /> Export everything
  </button>
  <label class="button">
    <input class="overlay" type="file" onchange={choose} />
    <Icon name="up" /> Import a history
  </label>
  <button class="button" onclick={() => attempt(exportCsv)}>
    <Icon name="pad" /> Export CSV, for a spreadsheet
  </button>
  <p aria-live="polite">{status}</p>
  {#if problem}<p class="problem" role="alert">{problem} Nothing was changed.</p>{/if}
</Sheet>
