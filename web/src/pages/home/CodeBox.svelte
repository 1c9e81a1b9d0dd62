<!-- @component Takes a table's code, or anything with one in it, and goes to that table. -->
<script lang="ts">
  import { codeIn, familyLinkIn, tokenIn } from '../../address/codes';
  import { hosted } from '../../address/hosted';
  import { t } from '../../language';
  import { api, ApiError, playsHere, sentenceOf } from '../../net/api';
  import { isOwnTable } from '../../device/tickets';
  import { go } from '../../address/route.svelte';
  import { notify } from '../../ui/notify.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import NeedsServer from './NeedsServer.svelte';

  /** With `tv`, it shows the table to the room. */
  let { tv = false }: { tv?: boolean } = $props();

  let typed = $state('');
  let stuck = $state(false);
  let busy = false;

  async function join(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    const family = !tv && hosted.knowsServer && familyLinkIn(typed);
    if (family) return go(family);
    // The server says why a code is wrong. It gets only the start, as the rest might hold a token.
    const code = codeIn(typed) ?? typed.replace(/\W/g, '').slice(0, 10);
    const token = tokenIn(typed);
    if (!code && hosted.knowsServer) return notify(t('home-type-code'));
    const path = tv ? `tv/${code}` : token ? `t/${code}#seat=${token}` : `t/${code}`;
    if (!hosted.knowsServer && !isOwnTable(code)) return void (stuck = true);
    busy = true;
    try {
      await api.describe({ code });
      go(`/${path}`);
    } catch (error) {
      if (error instanceof ApiError && !error.status && playsHere()) stuck = true;
      else notify(sentenceOf(error));
    }
    busy = false;
  }
</script>

<form onsubmit={join}>
  <input
    class="field"
    dir="auto"
    aria-label={t('home-code')}
    placeholder={t('home-code')}
    size="6"
    autocapitalize="characters"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="go"
    bind:value={typed}
  />
  <button class="button">{tv ? t('home-show') : t('home-join')}</button>
</form>

{#if stuck}
  <Sheet title={t('home-join-table')} onclose={() => (stuck = false)}><NeedsServer /></Sheet>
{/if}

<style>
  form {
    display: flex;
    flex: 3 1 11rem;
    gap: 0.375rem;
    min-width: 0;
  }

  .button {
    padding-inline: 0.5rem;
    font-size: 1rem;
  }

  input {
    flex: 1;
    padding-inline: 0.5rem;
  }

  input:not(:placeholder-shown) {
    text-transform: uppercase;
  }

  @media (min-width: 50rem) and (min-height: 36rem) {
    .button {
      font-size: 1.25rem;
    }
  }
</style>
