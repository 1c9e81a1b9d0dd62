/** Which of a device's voices is to read a language. */

export type Voice = Pick<
  SpeechSynthesisVoice,
  'name' | 'voiceURI' | 'lang' | 'localService' | 'default'
>;

/** Apple's joke and robot voices. Their names can be translated, and then only the URI tells. */
const ODD = new RegExp(
  `\\b(${[
    'Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good ?News|Hysterical|Jester',
    'Junior|Kathy|Organ|Princess|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox',
    'eloquence|Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley',
  ].join('|')})\\b`,
);
const CANTONESE = ['zh-HK', 'zh-MO'];

/** Just its language and region, as in `zh-CN`. Android writes that `zh_CN_#Hans`. */
function placeOf(tag: string): string {
  const [language, ...rest] = tag.split(/[-_]/);
  const region = rest.find((part) => /^([a-z]{2}|\d{3})$/i.test(part)) ?? '';
  return `${language.toLowerCase()}-${region.toUpperCase()}`;
}

const languageOf = (tag: string) => placeOf(tag).split('-')[0];

/**
 * The reader's own regions come first, and then the language's usual one. `default` only breaks a
 * tie, since Safari marks every voice so. A voice that is not on the device would send words away.
 */
export function chooseVoice<Kind extends Voice>(
  voices: readonly Kind[],
  code: string,
  readers: readonly string[],
): Kind | undefined {
  const places = [...readers, new Intl.Locale(code).maximize().toString()].map(placeOf);
  const distance = (place: string) =>
    places.includes(place) ? places.indexOf(place) : places.length + +CANTONESE.includes(place);
  const isOdd = ({ name, voiceURI }: Voice) => +ODD.test(`${name} ${voiceURI}`);
  const isForeign = ({ lang }: Voice) => +(distance(placeOf(lang)) > places.length);
  return voices
    .filter((voice) => voice.localService && languageOf(voice.lang) === languageOf(code))
    .sort(
      (a, b) =>
        isForeign(a) - isForeign(b) ||
        isOdd(a) - isOdd(b) ||
        distance(placeOf(a.lang)) - distance(placeOf(b.lang)) ||
        +b.default - +a.default,
    )[0];
}
