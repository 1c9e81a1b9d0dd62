<!-- @component Takes the history to another device, or to a spreadsheet. -->
<script lang="ts">
  import { changeHistory, readHistory } from '../../device/history/database';
  import { counts } from '../../device/history/game';
  import Icon from '../../ui/art/Icon.svelte';
  import { today } from '../../device/days';
  import { sentences, t } from '../../language';
  import { sentenceOf } from '../../net/api';
  import type { Catalog } from '../../protocol';
  import { download } from '../../ui/download';
  import Sheet from '../../ui/Sheet.svelte';
  import { fileOf, gamesIn, readFile, textOf, type Everything } from './file';
  import { namer } from './people';
  import { csvOf } from './spreadsheet';
  import { everythingHere, takeIn, type Imported } from './transfer';

  interface Props {
    catalog: Catalog;
    onchange: () => void;
    onclose: () => void;
  }

  let { catalog, onchange, onclose }: Props = $props();

  let status = $state('');
  let problem = $state('');
  /** The last import, and what it has left for the player to decide. */
  let last = $state.raw<(Imported & { file: Everything }) | null>(null);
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
    const everything = await everythingHere(catalog.games);
    const file = new Blob(fileOf(everything), { type: 'application/json' });
    download(file, `boomtable-history-${today()}.json`);
    return t('history-exported', { count: gamesIn(everything).length });
  }

  async function exportCsv() {
    const { games, merged } = await readHistory();
    const csv = new Blob([csvOf(games, namer(games, merged))], { type: 'text/csv' });
    download(csv, `boomtable-history-${today()}.csv`);
    return t('history-exported', { count: games.filter(counts).length });
  }

  async function importFile(chosen: File) {
    last = null;
    const file = readFile(await textOf(chosen), catalog.games);
    last = { file, ...(await takeIn(file, catalog.games)) };
    onchange();
    const { added, corrected, had, presets } = last;
    return sentences(
      t('history-imported', { count: added }),
      corrected > 0 && t('history-corrected', { count: corrected }),
      had > 0 && t('history-had-already', { count: had }),
      presets > 0 && t('history-presets-added', { count: presets }),
    );
  }

  async function claim() {
    const { file } = last!;
    last = { file, ...(await takeIn(file, catalog.games, true)) };
    return t('history-claimed');
  }

  async function settle(which: 'deletedThere' | 'deletedHere') {
    const copies = last![which];
    await changeHistory({ offer: () => copies });
    last = { ...last!, [which]: [] };
    const count = copies.length;
    return t(which === 'deletedThere' ? 'history-deleted' : 'history-imported', { count });
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) attempt(() => importFile(file));
    input.value = '';
  }
</script>

{#snippet offer(sentence: string, label: string, work: () => Promise<string>)}
  <p class="offer flow">
    <span>{sentence}</span>
    <button class="button" onclick={() => attempt(work)}>{label}</button>
  </p>
{/snippet}

<Sheet title={t('history-transfer')} {onclose}>
  {#if !last}<p>{t('history-transfer-help')}</p>{/if}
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
  {#if last?.deletedThere.length}
    {@render offer(
      t('history-deleted-there', { count: last.deletedThere.length }),
      t('history-delete-too'),
      () => settle('deletedThere'),
    )}
  {/if}
  {#if last?.deletedHere.length}
    {@render offer(
      t('history-deleted-here', { count: last.deletedHere.length }),
      t('history-bring-back'),
      () => settle('deletedHere'),
    )}
  {/if}
  {#if last && !last.own}
    {@render offer(t('history-not-yours'), t('history-claim'), claim)}
  {/if}
  {#if problem}<p class="problem" role="alert">{sentences(problem, t('history-unchanged'))}</p>{/if}
</Sheet>

<style>
  .offer {
    gap: 0.5rem;

    span {
      flex: 1 1 10rem;
    }
  }
</style>
