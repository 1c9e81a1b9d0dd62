/** Vitest runs this first, so that tests read English. */
import { Translator } from '../src/language/translator';
import { useTranslator } from '../src/language/words.svelte';
import { filesOf } from './locales.js';

useTranslator(new Translator('en', false, [...filesOf('en', '.ftl').values()].join('\n')));
