export { language, rulesPage } from './choice.svelte';
export { readReply, retold } from './replies';
export { phraseOf, UNNAMED, YOU, type Name } from './translator';
export * from './words.svelte';
