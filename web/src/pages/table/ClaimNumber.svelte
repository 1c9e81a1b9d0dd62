<!-- @component The number that the device which asks for a seat and the one which answers both show. -->
<script lang="ts">
  let { number }: { number: string } = $props();
</script>

<p class="display" role="status"><bdi dir="ltr">{number}</bdi></p>

<style>
  p {
    color: var(--text-accent);
    font-size: 3rem;
    letter-spacing: 0.12em;
    line-height: 1.1;
    text-align: center;
  }
</style>
