<!-- @component The three ways in: the code, the link and its QR code. -->
<script lang="ts">
  import { t } from '../../language';
  import { api } from '../../net/api';
  import Invitation from './Invitation.svelte';

  let { code, poster }: { code: string; poster?: boolean } = $props();

  // Every update brings a new table with the same code, which is no reason to ask again.
  const sameCode = $derived(code);
  const invite = $derived(api.invite({ code: sameCode }));
</script>

<Invitation {invite} {poster}>
  <div>
    <h2>{t('lobby-code')}</h2>
    <p class="display"><bdi dir="ltr">{code.slice(0, 3)} {code.slice(3)}</bdi></p>
  </div>
</Invitation>

<style>
  div {
    container-type: inline-size;
  }

  h2 {
    color: var(--text-soft);
    font-size: 1rem;
  }

  p {
    color: var(--text-accent);
    font-size: min(18cqw, 3rem);
    letter-spacing: 0.04em;
  }
</style>
