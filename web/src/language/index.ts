export { YOU } from './translator';
export * from './words.svelte';
