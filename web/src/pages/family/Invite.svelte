<!-- @component The family's one link, with its QR code. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Invitation from '../../features/lobby/Invitation.svelte';
  import { t } from '../../language';
  import { server } from '../../net/hosts';
  import type { Visit } from './visit.svelte';

  let { visit }: { visit: Visit } = $props();

  // Asked once. The pass is read afresh at each sync, which would blank the link while it is scanned.
  const invite = untrack(() => server.api.familyInvite(visit.pass));
</script>

<Invitation {invite}><p>{t('family-invite-help')}</p></Invitation>
