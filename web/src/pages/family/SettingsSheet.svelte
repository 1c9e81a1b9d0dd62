<!-- @component What a family seldom needs: its rules, its name, its files, and the ways out. -->
<script lang="ts">
  import { goHome } from '../../address/route.svelte';
  import { today } from '../../device/days';
  import { FEWEST_SEATS, MOST_SEATS } from '../../features/lobby/limits';
  import { syncNow } from '../../features/person/sync';
  import HouseRulesSheet from '../../features/rules/HouseRulesSheet.svelte';
  import { gamesOf, type Game } from '../../games/catalog';
  import { lookOf } from '../../games/looks';
  import { t } from '../../language';
  import { sentenceOf } from '../../net/api';
  import { server } from '../../net/hosts';
  import type { Catalog, FamilyChanges, FamilyPage } from '../../protocol';
  import Emblem from '../../ui/art/Emblem.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { download } from '../../ui/download';
  import { notify } from '../../ui/notify.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { readFile, textOf } from '../history/file';
  import { readerOf } from './members';
  import TextForm from './TextForm.svelte';
  import { bringIn, exported, gamesToSend } from './transfer';
  import type { Visit } from './visit.svelte';

  interface Props {
    catalog: Catalog;
    visit: Visit;
    page: FamilyPage;
    onclose: () => void;
  }

  let { catalog, visit, page, onclose }: Props = $props();

  let ruling = $state.raw<Game | null>(null);
  let parting = $state<'leave' | 'delete' | null>(null);
  let status = $state('');

  const change = (asked: FamilyChanges) =>
    visit.ask((api, pass) => api.changeFamily({ ...pass, asked }));

  async function rename([name, call]: string[]) {
    const refusal = await change({ name, call });
    if (refusal) return refusal;
    syncNow().catch(() => {});
    onclose();
    return null;
  }

  async function report(work: () => Promise<string>) {
    status = t('history-working');
    status = await work().catch(sentenceOf);
  }

  async function exportAll() {
    const { file, count } = await exported(visit.pass, readerOf(page));
    download(file, `boomtable-family-${today()}.json`);
    return t('history-exported', { count });
  }

  async function importFile(file: File) {
    const before = page.total;
    const history = readFile(await textOf(file), catalog.games);
    await bringIn(visit.pass, gamesToSend(history, readerOf(page)));
    await visit.look();
    return t('history-imported', { count: Math.max(page.total - before, 0) });
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) report(() => importFile(file));
    input.value = '';
  }

  async function part(how: 'leave' | 'delete') {
    try {
      if (how === 'delete') await server.api.deleteFamily(visit.pass);
      else await server.api.removeMember({ ...visit.pass, member: page.you });
    } catch (error) {
      return notify(sentenceOf(error));
    }
    await syncNow().catch(() => {});
    goHome();
  }
</script>

<Sheet title={t('family-settings')} {onclose}>
  <h3>{t('rules-house')}</h3>
  <div class="row">
    {#each gamesOf(catalog) as game (game.name)}
      <button class="button game" onclick={() => (ruling = game)}>
        <Emblem look={lookOf(game.name)} />
        {game.title}
      </button>
    {/each}
  </div>
  <details class="fold">
    <summary>{t('family-name-and-call')}</summary>
    <TextForm
      fields={[
        { label: t('family-name'), value: page.name, longest: 20, required: true },
        { label: t('call-setting'), value: page.call?.url ?? '', longest: 300 },
      ]}
      action={t('save')}
      submit={rename}
    />
  </details>
  <label class="button">
    <input class="overlay" type="file" onchange={choose} />
    <Icon name="up" />
    {t('history-import')}
  </label>
  {#if page.keeper}
    <button class="button" onclick={() => report(exportAll)}>
      <Icon name="download" />
      {t('history-export')}
    </button>
  {/if}
  <p aria-live="polite">{status}</p>
  <div class="row">
    <button class="button" onclick={() => (parting = 'leave')}>{t('family-leave')}</button>
    {#if page.keeper}
      <button class="button" onclick={() => (parting = 'delete')}>{t('family-delete')}</button>
    {/if}
  </div>
</Sheet>

{#if ruling}
  {const game = $derived(ruling)}
  <HouseRulesSheet
    {game}
    seats={Math.min(Math.max(page.members.length, FEWEST_SEATS), MOST_SEATS)}
    rules={page.rules[game.name] ?? {}}
    apply={(rules) => change({ rules: { [game.name]: rules } })}
    onclose={() => (ruling = null)}
  />
{:else if parting}
  {const how = $derived(parting)}
  <Confirm
    title={page.name}
    warning={t(how === 'leave' ? 'family-leave-warning' : 'family-delete-warning')}
    yes={t(how === 'leave' ? 'family-leave' : 'family-delete')}
    no={t('back')}
    onyes={() => part(how)}
    onclose={() => (parting = null)}
  />
{/if}

<style>
  .row {
    gap: 0.5rem;
  }

  .game {
    --emblem-size: 2rem;
    flex-direction: column;
  }
</style>
