<!-- @component Why other devices cannot join just now, and what would let them. -->
<script lang="ts">
  import { hosted } from '../hosted';
</script>

{#if hosted.byServer || hosted.friendsAt}
  <p role="alert">
    Games on several devices go through a server, and it cannot be reached just now. Check your
    connection, or ask whoever runs it.
  </p>
  <p class="soft">Games against the bots, One device, lessons and the score pad all still work.</p>
{:else}
  <p role="alert">
    Games on several devices need a Boomtable server, and this site has none. It plays only on this
    device.
  </p>
  <p><b>Invited?</b> Open the link that your host sent, or scan their QR code.</p>
  <p>
    <b>Hosting?</b> Install Boomtable on a computer and run <code>boomtable</code>. Phones on the
    same Wi-Fi can then join.
  </p>
{/if}
