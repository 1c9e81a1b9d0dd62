<!-- @component Takes the history to another device, or to a spreadsheet. -->
<script lang="ts">
  import { changeHistory, readHistory, readRecords } from '../archive/database';
  import Icon from '../art/Icon.svelte';
  import { loadDays, mergeDays, today } from '../days';
  import { sentences, t } from '../language';
  import { sentenceOf } from '../net/api';
  import type { Catalog } from '../protocol';
  import { download } from '../ui/download';
  import Sheet from '../ui/Sheet.svelte';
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
    [busy, problem, status] = [true, '', t('history-working')];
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
    return t('history-exported', { count: whole.length });
  }

  async function exportCsv() {
    const { games, merged } = await readHistory();
    const csv = new Blob([csvOf(games, namer(games, merged))], { type: 'text/csv' });
    download(csv, `boomtable-history-${today()}.csv`);
    return t('history-exported', { count: games.length });
  }

  /** Unlike `Blob.text`, this also reads UTF-16, as Windows programs save it. */
  const textOf = (file: File) =>
    new Promise<string>((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result as string);
      reader.onerror = () => reject(new Error(t('history-unreadable')));
      reader.readAsText(file);
    });

  async function importFile(file: File) {
    if (file.size > MOST_MB * 2 ** 20)
      throw foreign(t('history-foreign-huge', { megabytes: MOST_MB }));
    const known = catalog.games.map(({ name }) => name);
    const { games, merged, days } = readFile(await textOf(file), known);
    const added = await changeHistory({
      add: games,
      merge: (ours) => Object.entries(merged).reduce((all, pair) => mergedWith(all, ...pair), ours),
    });
    mergeDays(days);
    onchange();
    const here = games.length - added;
    return sentences(
      t('history-imported', { count: added }),
      here > 0 && t('history-had-already', { count: here }),
    );
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) attempt(() => importFile(file));
    input.value = '';
  }
</script>

<Sheet title={t('history-transfer')} {onclose}>
  <p>
    {t('history-transfer-help')}
  </p>
  <button class="button primary" onclick={() => attempt(exportAll)}>
    <Icon name="download" />
    {t('history-export')}
  </button>
  <label class="button">
    <input class="overlay" type="file" onchange={choose} />
    <Icon name="up" />
    {t('history-import')}
  </label>
  <button class="button" onclick={() => attempt(exportCsv)}>
    <Icon name="pad" />
    {t('history-export-csv')}
  </button>
  <p aria-live="polite">{status}</p>
  {#if problem}<p class="problem" role="alert">{sentences(problem, t('history-unchanged'))}</p>{/if}
</Sheet>
