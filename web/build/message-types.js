/** Writes the type that lets svelte-check catch a wrong key or a missing argument. */
import { writeFileSync } from 'node:fs';
import { argumentsOf, entriesOf, SOURCE_LANGUAGE } from './locales.js';

const entries = entriesOf(SOURCE_LANGUAGE);
const lines = [...entries.keys()].map((key) => {
  const names = [...argumentsOf(entries, key)].map((name) => `'${name}'`);
  return `  '${key}': ${names.join(' | ') || 'never'};\n`;
});
writeFileSync(
  new URL('../src/language/messages.d.ts', import.meta.url),
  `// Written by build/message-types.js.\nexport interface Messages {\n${lines.join('')}}\n`,
);
