<!-- @component Asks for a member's place, and shows the number until someone has answered. -->
<script lang="ts">
  import { t } from '../../language';
  import { server } from '../../net/hosts';
  import { Query } from '../../net/query.svelte';
  import type { ClaimState, Face } from '../../protocol';
  import Avatar from '../../ui/art/Avatar.svelte';
  import ClaimNumber from '../table/ClaimNumber.svelte';
  import type { Visit } from './visit.svelte';

  interface Props {
    visit: Visit;
    invite: string;
    member: Face;
    ongranted: () => void;
  }

  let { visit, invite, member, ongranted }: Props = $props();

  const claim: Query<ClaimState> = new Query(
    () =>
      claim.reply
        ? server.api.placeClaim({ ...visit.pass, asked: { invite } })
        : server.api.claimPlace({ ...visit.pass, asked: { invite, member: member.id } }),
    { follow: true },
  );

  $effect(() => {
    if (claim.reply?.state === 'granted') setTimeout(ongranted);
  });
</script>

<div class="column">
  <Avatar avatar={member.avatar} />
  {#if claim.refusal || claim.reply?.state === 'refused'}
    <p class="problem" role="alert">{claim.refusal ?? t('family-refused')}</p>
  {:else if claim.reply}
    <ClaimNumber number={claim.reply.number} />
    <p role="status">{t('family-claim-waiting', { name: member.name })}</p>
  {:else if claim.delay}
    <p class="problem" role="alert">{claim.delay}</p>
  {/if}
</div>

<style>
  div {
    --avatar-size: 4rem;
    justify-items: center;
    text-align: center;
  }
</style>
