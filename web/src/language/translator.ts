/** One language's messages, with the functions that they may call. See docs/translating.md. */
import {
  FluentBundle,
  FluentNumber,
  FluentResource,
  FluentType,
  type FluentVariable,
} from '@fluent/bundle';
import type { Phrase } from '../protocol';

/** A list is joined with the language's "and", unless a function takes it. */
export type Argument = string | number | readonly (string | Phrase)[] | Phrase;
export type Arguments = Record<string, Argument>;

/** The name of someone who gave none, and what a screen calls its own player. It is translated. */
export const YOU = 'You';
/** Who plays the deal of the day for comparison: see service/daily.py. */
const EXPERT = 'The expert';

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;
const isolate = (text: string) => `\u2068${text}\u2069`;

class List extends FluentType<readonly string[]> {
  #join: () => string;

  constructor(items: readonly string[], join: () => string) {
    super(items);
    this.#join = join;
  }

  toString = () => this.#join();
}

/** Unlike a friend who is called Du, this is the reader. */
class Reader extends FluentType<string> {
  toString = () => this.value;
}

const plain = (value: unknown) => (value instanceof FluentType ? value.valueOf() : value);
const itemsOf = (value: unknown) => [plain(value)].flat().map(String);

export class Translator {
  /** For `Intl`. */
  readonly locale: string;
  readonly and: Intl.ListFormat;
  readonly or: Intl.ListFormat;
  #rightToLeft: boolean;
  #bundle: FluentBundle;

  constructor(locale: string, rightToLeft: boolean, messages: string) {
    // A card's numeral is drawn the same everywhere, so sentences use the same digits.
    this.locale = new Intl.Locale(locale, { numberingSystem: 'latn' }).toString();
    const forLists = locale.startsWith('en') ? 'en-GB' : locale; // no comma before "and"
    this.and = new Intl.ListFormat(forLists);
    this.or = new Intl.ListFormat(forLists, { type: 'disjunction' });
    this.#rightToLeft = rightToLeft;
    this.#bundle = new FluentBundle(this.locale, {
      useIsolating: rightToLeft,
      functions: {
        CARDS: ([cards], { form }) => this.and.format(this.#grouped(itemsOf(cards), form)),
        EACH: ([cards], { form }) => this.and.format(this.#singly(itemsOf(cards), form)),
        ANY: ([cards], { form }) => this.or.format(this.#singly(itemsOf(cards), form)),
        EITHER: ([words]) => this.or.format(itemsOf(words)),
        COUNT: ([items]) => new FluentNumber(itemsOf(items).length),
        WHO: ([name]) => (name instanceof Reader ? 'you' : 'other'),
      },
    });
    this.#bundle.addResource(new FluentResource(messages));
  }

  /** Throws if the key is unknown, or an argument is missing. */
  word(key: string, args: Arguments = {}): string {
    const pattern = this.#bundle.getMessage(key)?.value;
    if (!pattern) throw new RangeError(`There is no message "${key}".`);
    const variables = Object.entries(args).map(([name, value]) => [name, this.#variable(value)]);
    return this.#bundle.formatPattern(pattern, Object.fromEntries(variables));
  }

  /** A name among others, which must not disturb their order if it runs the other way. */
  name(name: string): string {
    if (name === YOU) return this.word('you');
    if (name === EXPERT) return this.word('daily-expert');
    return this.#rightToLeft || RIGHT_TO_LEFT.test(name) ? isolate(name) : name;
  }

  #variable(value: Argument): FluentVariable {
    if (typeof value === 'number') return value;
    if (typeof value === 'object') {
      if ('key' in value) return this.word(value.key, value.args);
      const items = value.map((it) => (typeof it === 'string' ? it : this.word(it.key, it.args)));
      return new List(items, () => this.and.format(items.map((item) => this.name(item))));
    }
    if (value === YOU) return new Reader(this.name(value));
    // From right to left, Fluent isolates whatever it puts in. A selector must stay as it is.
    return this.#rightToLeft && value !== EXPERT ? value : this.name(value);
  }

  #cards(card: string, count: number, form: unknown = 'name'): string {
    const args = { card: /^\d+$/.test(card) ? Number(card) : card, count, form: String(form) };
    return this.word('cards', args);
  }

  #singly = (cards: string[], form: unknown) => cards.map((card) => this.#cards(card, 1, form));

  #grouped = (cards: string[], form: unknown) =>
    [...new Set(cards)].map((card) =>
      this.#cards(card, cards.filter((each) => each === card).length, form),
    );
}
