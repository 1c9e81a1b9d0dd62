<script lang="ts">
  import Logo from './art/Logo.svelte';
</script>

<Logo />
