<!-- @component A rocket, for the emblem. -->
<svelte:options namespace="svg" />

<script lang="ts">
  // Without a script, the type checker takes this file for plain JavaScript.
</script>

<g transform="rotate(35 50 50)">
  <path d="M40 72q-4 16 10 32 14-16 10-32z" fill="var(--mustard)" />
  <path d="M36 46Q18 58 22 82l17-12M64 46q18 12 14 36L61 70" fill="var(--orange)" />
  <path d="M50-4q28 28 12 78H38Q22 24 50-4z" fill="var(--cream)" />
  <path d="M50-4q11 11 15 25H35q4-14 15-25z" fill="var(--orange)" />
  <circle cx="50" cy="38" r="8" fill="var(--sky)" />
  <path d="M50 58v22" stroke-width="4" />
</g>
