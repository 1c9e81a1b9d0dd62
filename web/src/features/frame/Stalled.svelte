<!-- @component In mid-game, offers the way on past someone who does not move. It can be put away. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';
  import TakeOver from '../lobby/TakeOver.svelte';

  let { ontaken }: { ontaken: () => void } = $props();

  let wanted = $state(true);
</script>

{#if wanted}
  <section class="panel beside" aria-label={t('frame-stalled')}>
    <TakeOver {ontaken} />
    <button
      class="button round"
      aria-label={t('frame-keep-waiting')}
      onclick={() => (wanted = false)}
    >
      <Icon name="close" />
    </button>
  </section>
{/if}

<style>
  section {
    --target: 44px;
    position: absolute;
    inset: 6px 6px auto;
    z-index: 20;
    gap: 8px;
    max-width: 36rem;
    margin-inline: auto;
    padding: 6px 10px 8px;
  }
</style>
