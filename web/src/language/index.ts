export { language, rulesPage } from './choice.svelte';
export { readReply } from './replies';
export { YOU } from './translator';
export * from './words.svelte';
