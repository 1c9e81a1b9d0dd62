<!-- @component Who is asking for a place, and who has been let into one since the last visit. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { lastTold, noteTold } from '../../device/told';
  import { t } from '../../language';
  import type { FamilyPage } from '../../protocol';
  import { singleTaps } from '../../ui/tapping';
  import { memberOf } from './members';
  import type { Visit } from './visit.svelte';

  let { visit, page }: { visit: Visit; page: FamilyPage } = $props();

  const latest = $derived(page.let_in.at(-1)?.n ?? 0);
  const news = $derived(page.let_in.filter(({ n }) => n > (lastTold(page.code) ?? latest)));

  // What happened before this device came is no news to it.
  untrack(() => lastTold(page.code) ?? setTimeout(noteTold, 0, page.code, latest));

  const answer = (claim: number, yes: boolean) =>
    visit.tell(async (api, pass) => {
      const { let_in } = await api.answerPlace({ ...pass, claim, asked: { yes } });
      // The reader's own answer is no news to them, but anything else that is unread must stay.
      const unread = let_in.filter(({ n }) => n > (lastTold(page.code) ?? 0));
      if (yes && unread.length === 1) noteTold(page.code, unread[0].n);
    });
</script>

{#if visit.delay}<p class="panel problem" role="alert">{visit.delay}</p>{/if}
{#each page.claims as { id, member, number } (id)}
  <div class="panel column">
    <p role="alert">
      {member === page.you
        ? t('family-claim-yours', { number })
        : t('family-claim', { name: memberOf(page, member)?.name ?? '', number })}
    </p>
    <div class="row" {@attach singleTaps}>
      <button class="button go" onclick={() => answer(id, true)}>{t('seat-let-in')}</button>
      <button class="button" onclick={() => answer(id, false)}>{t('seat-refuse')}</button>
    </div>
  </div>
{/each}
{#if news.length}
  <div class="panel beside">
    <div role="status">
      {#each news as { n, name, by } (n)}
        <p>{by ? t('family-was-let-in', { name, by }) : t('family-took-back', { name })}</p>
      {/each}
    </div>
    <button class="button" onclick={() => noteTold(page.code, latest)}>{t('join-ok')}</button>
  </div>
{/if}

<style>
  .panel {
    padding: 0.75rem;
    border-inline-start: 0.5rem solid var(--orange);
    overflow-wrap: anywhere;
  }

  [role='status'] {
    flex: 1;
  }
</style>
