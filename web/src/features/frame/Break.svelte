<!-- @component Takes the table's place during a break. The bar stays within reach above it. -->
<script lang="ts">
  import Cocoa from '../../ui/art/Cocoa.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import { t, type Name } from '../../language';

  interface Props {
    /** Who called it. In a game alone that goes without saying. */
    by: Name | null;
    /** A spectator cannot end a break. */
    onend?: () => void;
  }

  let { by, onend }: Props = $props();
</script>

<section aria-label={t('frame-break')} tabindex="-1" {@attach (node) => node.focus()}>
  <div class="picture"><Cocoa /></div>
  <div class="words">
    <h2>{t('frame-on-a-break')}</h2>
    {#if by}<p class="by">{t('frame-break-by', { name: by })}</p>{/if}
    <p>
      {t('frame-break-stopped')}<br />
      {by ? t('frame-break-anyone') : t('frame-break-waits')}
    </p>
    {#if onend}
      <button class="button primary" onclick={onend}>
        <Icon name="play" />{t('frame-play-on')}
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.5em 2em;
    align-items: center;
    justify-content: center;
    padding: 1em;
    outline: none;
    font-size: clamp(1rem, 3cqmin, 1.5rem);
    text-align: center;
  }

  .picture {
    width: min(100%, 20em);
    min-height: 0;
  }

  .words {
    display: grid;
    gap: 0.375em;
    justify-items: center;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 2.5em;
  }

  p {
    color: var(--text-soft);
  }

  .by {
    color: var(--text-accent);
    font-size: 1.125em;
    font-weight: 700;
  }

  button {
    margin-top: 0.5em;
    padding: 0.55em 1.5em;
    font-size: 1.375em;
  }

  @container table (aspect-ratio > 1.3) {
    section {
      flex-direction: row;
    }
  }
</style>
