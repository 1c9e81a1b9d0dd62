<!-- @component The family's open tables. A tap sits the reader down, or takes them back. -->
<script lang="ts">
  import { Opener } from '../../features/loading/opener.svelte';
  import { MOST_RACERS } from '../../features/lobby/racers';
  import { gameNamed } from '../../games/catalog';
  import { t } from '../../language';
  import type { Catalog, FamilyPage, FamilyTable, MemberInfo } from '../../protocol';
  import Avatar from '../../ui/art/Avatar.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { notify } from '../../ui/notify.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import TableLink from '../home/TableLink.svelte';
  import { childrenOf, readerOf } from './members';
  import { sitAt } from './seats';
  import type { Visit } from './visit.svelte';

  let { catalog, visit, page }: { catalog: Catalog; visit: Visit; page: FamilyPage } = $props();

  const SOON_MS = 7 * 24 * 3_600_000;

  const opener = new Opener();
  /** Of the tables whose game is over, only the newest is of use, for a rematch. */
  const tables = $derived(page.tables.filter(({ table }, at) => !at || table.phase !== 'over'));
  let chosen = $state<string | null>(null);
  let closing = $state<string | null>(null);
  const more = $derived(tables.find(({ code }) => code === chosen));

  const ifSoon = (at: number | null) => (at && at * 1000 - Date.now() < SOON_MS ? at : null);
  const isSeated = ({ members }: FamilyTable) => members.includes(page.you);
  const maySit = (it: FamilyTable) => isSeated(it) || it.table.room;

  function wayInto(it: FamilyTable) {
    const game = gameNamed(catalog, it.table.game).title;
    const onclick = () => (maySit(it) ? sit(it.code) : opener.enter(async () => it.code));
    if (isSeated(it)) return { onclick };
    if (!maySit(it)) return { onclick, label: t('family-watch', { game }) };
    return { onclick, label: t('family-sit', { game }), invited: it.asked.includes(page.you) };
  }

  function childrenFor(it: FamilyTable) {
    const others = childrenOf(page).filter(({ id }) => !it.members.includes(id));
    const sharing = childrenOf(page).length - others.length + 1;
    const full = gameNamed(catalog, it.table.game).race && sharing >= MOST_RACERS;
    return it.table.room && !full ? others : [];
  }

  const sit = (code: string, ...children: MemberInfo[]) =>
    opener.enter(() => sitAt(code, [readerOf(page), ...children]));

  async function askAgain(at: string) {
    chosen = null;
    if (await visit.tell((api, pass) => api.askToTable({ ...pass, at, asked: {} })))
      notify(t('family-asked'));
  }
</script>

{#if tables.length}
  <ul class="column" aria-label={t('family-tables')}>
    {#each tables as it (it.code)}
      {const seats = $derived(it.members.flatMap((id, seat) => (id === page.you ? seat : [])))}
      <li class="beside">
        <TableLink
          {catalog}
          visited={{ ...it, seats, expires: ifSoon(it.expires) }}
          {...wayInto(it)}
        />
        <button
          class="button round"
          aria-label={t('family-table-more')}
          onclick={() => (chosen = it.code)}
        >
          <Icon name="menu" />
        </button>
      </li>
    {/each}
  </ul>
{/if}

{#if more}
  <Sheet title={gameNamed(catalog, more.table.game).title} onclose={() => (chosen = null)}>
    {#each childrenFor(more) as child (child.id)}
      <button class="button" onclick={() => sit(more.code, child)}>
        <Avatar avatar={child.avatar} />
        {t('family-bring', { name: child.name })}
      </button>
    {/each}
    {#if more.table.room}
      <button class="button" onclick={() => askAgain(more.code)}>{t('family-ask-again')}</button>
    {/if}
    <button class="button" onclick={() => ([closing, chosen] = [chosen, null])}>
      {t('family-close-table')}
    </button>
  </Sheet>
{:else if closing}
  {const at = $derived(closing)}
  <Confirm
    title={t('family-close-table')}
    warning={t('family-close-table-warning')}
    yes={t('family-close-table')}
    no={t('back')}
    onyes={() => visit.tell((api, pass) => api.closeTable({ ...pass, at }))}
    onclose={() => (closing = null)}
  />
{/if}

<style>
  li {
    gap: 0.5rem;
  }

  li > :global(:first-child) {
    flex: 1;
  }
</style>
