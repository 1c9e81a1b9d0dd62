import type { HouseRule } from '../../protocol';
import { faultOf, type Rules, type RuleValue } from './house';

/** Resolves to the sentence that refuses the rules, or to null. */
export type Apply = (rules: Rules) => Promise<string | null>;

interface Edit {
  value: RuleValue;
  problem?: string;
}

/**
 * The house rules as they are being edited. Each rule is sent by itself, so a refused one holds up
 * no other. It stays in the form, since the way from one good deck to another can pass a bad one.
 */
export class Draft {
  #inForce: () => Rules;
  #apply: Apply;
  /** The table may answer before it shows the change. This stands in until it has shown one. */
  #accepted = $state.raw<{ rules: Rules; over: string } | null>(null);
  /** Those not yet accepted, by name. */
  #edits = $state.raw<Record<string, Edit>>({});
  /** One that has been chosen, and not yet answered. */
  #preset = $state.raw<Rules | null>(null);
  #queue = Promise.resolve();

  constructor(inForce: () => Rules, apply: Apply) {
    this.#inForce = inForce;
    this.#apply = apply;
  }

  get #good(): Rules {
    const inForce = this.#inForce();
    return this.#accepted?.over === JSON.stringify(inForce) ? this.#accepted.rules : inForce;
  }

  get rules(): Rules {
    const edited = Object.entries(this.#edits).map(([name, { value }]) => [name, value]);
    return { ...(this.#preset ?? this.#good), ...Object.fromEntries(edited) };
  }

  get problems(): string[] {
    return Object.values(this.#edits).flatMap(({ problem }) => problem ?? []);
  }

  set(rule: HouseRule, value: RuleValue): void {
    const { name } = rule;
    // The old sentence stays until there is an answer, so that the form does not jump.
    const edit = { ...this.#edits[name], value };
    this.#edits = { ...this.#edits, [name]: edit };
    this.#queue = this.#queue.then(async () => {
      const problem = faultOf(rule, value) ?? (await this.#send({ ...this.#good, [name]: value }));
      if (this.#edits[name] !== edit) return;
      const edits: Record<string, Edit> = { ...this.#edits };
      if (problem) edits[name] = { value, problem };
      else delete edits[name];
      this.#edits = edits;
    });
  }

  /** Start again from a preset. Resolves to the sentence that refuses it, or to null. */
  replace(rules: Rules): Promise<string | null> {
    this.#edits = {};
    this.#preset = rules;
    const answer = this.#queue.then(async () => {
      const refusal = await this.#send(rules);
      if (this.#preset === rules) this.#preset = null;
      return refusal;
    });
    this.#queue = answer.then(() => {});
    return answer;
  }

  /** Resolves once every change so far has been answered. */
  settled(): Promise<void> {
    return this.#queue;
  }

  async #send(rules: Rules): Promise<string | null> {
    const over = JSON.stringify(this.#inForce());
    const refusal = await this.#apply(rules);
    const shown = JSON.stringify(this.#inForce()) !== over;
    if (!refusal) this.#accepted = shown ? null : { rules, over };
    return refusal;
  }
}
