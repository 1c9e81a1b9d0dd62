<!-- @component The way in: the QR code, the table code and the address. It fits its width. -->
<script lang="ts">
  import type { Invite, TableInfo } from '../protocol';

  let { table, invite }: { table: TableInfo; invite: Invite | null } = $props();

  const { code, room, locked } = $derived(table);

  /** The home page's address as someone would type it, with any path that the server is under. */
  const home = (link: string) => link.replace(/^\w+:\/\/|\/t\/[^/]+$/g, '');
</script>

<section class="panel" aria-label="Invitation">
  <h2>{locked ? 'Table locked' : room ? 'Scan to play' : 'Scan to watch'}</h2>
  {#if invite && !locked}
    {const { qr_size, qr_path } = $derived(invite.links[0])}
    <svg viewBox="0 0 {qr_size} {qr_size}" role="img" aria-label="QR code of the link">
      <path d={qr_path} />
    </svg>
  {/if}
  <p class="code display">{code.slice(0, 3)} {code.slice(3)}</p>
  {#if locked}
    <p class="address">Ask the host to open it</p>
  {:else if invite}
    <p class="address">
      {invite.local_only ? 'Only this computer can join' : home(invite.links[0].url)}
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.25rem;
    padding: 0.625rem 0.75rem;
    container-type: inline-size;
    text-align: center;
  }

  h2 {
    font-size: max(1.125rem, 10cqw);
  }

  svg {
    width: 100%;
    border-radius: 0.5rem;
    background: #fff;
    fill: var(--ink);
    shape-rendering: crispEdges;
  }

  .code {
    color: var(--text-accent);
    font-size: 17cqw;
    white-space: nowrap;
  }

  .address {
    font-size: max(0.8125rem, 6cqw);
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
