<!--
@component The reactions just sent, each with its sender. They keep to one row along the top edge,
where no cards lie, and take no taps. `--reaction-size` is their font size.
-->
<script lang="ts">
  import { nameOf, t } from '../../language';
  import type { Session } from '../../net/session.svelte';
  import { aboveSheets } from '../../ui/popover';
  import { REACTIONS } from './reactions';
  import Sticker from './Sticker.svelte';

  let { session }: { session: Session } = $props();

  // A newer server may know reactions that this page does not.
  const shown = $derived(session.reactions.filter(({ reaction }) => reaction in REACTIONS));
</script>

<div class="row-of-reactions" popover="manual" aria-hidden="true" {@attach aboveSheets(shown)}>
  {#each shown as sent (sent)}
    <p>
      <Sticker reaction={sent.reaction} />
      <span>
        <small>{nameOf(sent.name)}</small><b class="display">{t(REACTIONS[sent.reaction].word)}</b>
      </span>
    </p>
  {/each}
</div>
<div class="spoken" aria-live="polite">
  {#each shown as sent (sent)}
    <p>{t('reactions-sent', { name: sent.name, reaction: t(REACTIONS[sent.reaction].word) })}</p>
  {/each}
</div>

<style>
  .row-of-reactions {
    --sticker-size: 2.125em;
    position: fixed;
    inset: 0 0 auto;
    display: flex;
    flex-wrap: wrap-reverse;
    gap: 0 0.25em;
    place-content: flex-end center;
    width: auto;
    /* Older ones that do not fit wrap out of sight. */
    height: 2.875em;
    margin: 0;
    padding: 0 0.25em;
    overflow: hidden;
    border: 0;
    background: none;
    font-size: var(--reaction-size, 1rem);
    pointer-events: none;
  }

  .row-of-reactions p {
    display: flex;
    gap: 0.25em;
    align-items: center;
    max-width: min(100%, 10.75em);
    height: 2.625em;
    margin-block: 0.125em;
    padding-inline: 0.375em 0.75em;
    border: 0.125em solid var(--ink);
    border-radius: 1.5em;
    border-end-start-radius: 0.25em;
    background: var(--cream);
    color: var(--ink);
    animation: pop 350ms var(--spring);
  }

  span {
    display: grid;
    white-space: nowrap;
  }

  small {
    overflow: hidden;
    font-size: 0.75em;
    font-weight: 700;
    line-height: 1.2;
    text-overflow: ellipsis;
  }

  @keyframes pop {
    from {
      rotate: -12deg;
      scale: 0.3;
    }
  }
</style>
