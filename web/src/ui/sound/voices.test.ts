import { afterEach, expect, test, vi } from 'vitest';
import { chooseVoice } from './voices';

const voice = (name: string, lang: string, more = {}) => ({
  name,
  lang,
  voiceURI: name,
  localService: true,
  default: true,
  ...more,
});

const SAFARI = [
  voice('Albert', 'en-US'),
  voice('Schlechte Neuigkeiten', 'en-US', { voiceURI: 'com.apple.speech.synthesis.voice.BadNews' }),
  voice('Karen', 'en-AU'),
  voice('Daniel', 'en-GB'),
  voice('Samantha', 'en-US'),
  voice('Sinji', 'zh-HK'),
  voice('Meijia', 'zh-TW'),
  voice('Eddy', 'zh-CN'),
  voice('Tingting', 'zh-CN'),
  voice('Joana', 'pt-PT'),
  voice('Luciana', 'pt-BR'),
];

afterEach(vi.unstubAllGlobals);

test.each([
  ['en', ['en-US'], 'Samantha'],
  ['en', ['en', 'de-DE'], 'Samantha'],
  ['en', ['en-GB', 'en-US'], 'Daniel'],
  ['zh-Hans', ['zh-CN'], 'Tingting'],
  ['zh-Hans', ['zh-Hans-SG', 'en-US'], 'Tingting'],
  ['pt-BR', ['en-US'], 'Luciana'],
  ['ar', ['ar'], undefined],
])('in Safari, %s for a reader of %s is read by %s', (code, readers, name) => {
  expect(chooseVoice(SAFARI, code, readers)?.name).toBe(name);
});

test('Mandarin from elsewhere comes before Cantonese', () => {
  const voices = SAFARI.filter(({ lang }) => lang !== 'zh-CN');
  expect(chooseVoice(voices, 'zh-Hans', ['zh-CN'])?.name).toBe('Meijia');
});

test('within a region the default wins, unless it is not on the device', () => {
  const voices = [
    voice('away', 'de-DE', { localService: false }),
    voice('other', 'de_DE', { default: false }),
    voice('chosen', 'de_DE'),
  ];
  expect(chooseVoice(voices, 'de', [])?.name).toBe('chosen');
});

test.each([
  ['was refused is said', true, 'Your turn.', ['Your turn.', 'Your turn.']],
  ['was heard is not said again', false, 'Your turn.', ['Your turn.']],
  ['is yet to come is allowed by an empty one', true, '', ['']],
])('at the first tap, a line that %s', async (_, refusing, line, expected) => {
  const [page, asked] = [new EventTarget(), [] as string[]];
  vi.resetModules();
  vi.doMock('../../device/settings.svelte', () => ({ settings: { speech: 'on' } }));
  vi.doMock('../../language', () => ({ language: () => ({ code: 'en' }), withoutMarks: String }));
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('SpeechSynthesisUtterance', function (text: string) {
    return { text };
  });
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => SAFARI,
    addEventListener() {},
    cancel() {},
    speak(words: { text: string; onstart?: () => void }) {
      asked.push(words.text);
      if (!refusing) words.onstart?.();
    },
  });
  const { speak, wakeSpeechOnGestures } = await import('./voice.svelte');
  wakeSpeechOnGestures();
  speak(line);
  page.dispatchEvent(new Event('click'));
  page.dispatchEvent(new Event('click'));
  expect(asked).toEqual(expected);
});
