/** A family's page, kept fresh for as long as it is open. */
import { today } from '../../device/days';
import { hasPerson, personSecret } from '../../device/person';
import { syncNow } from '../../features/person/sync';
import { t } from '../../language';
import { ApiError, sentenceOf } from '../../net/api';
import { server } from '../../net/hosts';
import { onWake } from '../../net/wake';
import type { Api, FamilyPage } from '../../protocol';
import { notify } from '../../ui/notify.svelte';

const LOOK_EVERY_MS = 5000;

/** What each of a member's calls is given. */
export type Pass = { code: string; token: string };
type Call = (api: Api, pass: Pass) => Promise<unknown>;

/** Make one in a component. */
export class Visit {
  readonly code: string;
  page = $state.raw<FamilyPage | null>(null);
  /** Why the reader may not see it. A device that is nobody's need not ask. */
  outside = $state.raw<ApiError | 'stranger' | null>(null);
  /** Why the page is missing or out of date for now. */
  delay = $state<string | null>(null);
  #looks = 0;
  #shown = 0;

  constructor(code: string) {
    this.code = code;
    $effect(() => {
      const again = () => document.hidden || this.outside || this.look();
      const timers = [setTimeout(() => this.enter()), setInterval(again, LOOK_EVERY_MS)];
      const stopWaking = onWake(again);
      return () => (timers.forEach(clearInterval), stopWaking());
    });
  }

  get pass(): Pass {
    return { code: this.code, token: personSecret() };
  }

  /** Look, and then bring this device's games and families up to date. */
  async enter(): Promise<void> {
    if (!hasPerson()) return void (this.outside = 'stranger');
    await this.look();
    await syncNow().catch(() => {});
    if (this.page) await this.look();
  }

  async look(): Promise<void> {
    const look = ++this.#looks;
    try {
      const page = await server.api.family({ ...this.pass, day: today() });
      if (look < this.#shown) return;
      [this.#shown, this.page, this.outside, this.delay] = [look, page, null, null];
    } catch (error) {
      if (look < this.#shown) return;
      if (!(error instanceof ApiError)) throw error;
      if (error.passing) this.delay = error.status === 429 ? error.message : t('family-away');
      else [this.outside, this.page] = [error, null];
    }
  }

  /** Make a change and show it. Resolves to the sentence that refuses it, or to null. */
  async ask(call: Call): Promise<string | null> {
    try {
      await call(server.api, this.pass);
    } catch (error) {
      return sentenceOf(error);
    }
    await this.look();
    return null;
  }

  /** The same, with any refusal shown as a notice. Resolves to whether it was done. */
  async tell(call: Call): Promise<boolean> {
    const refusal = await this.ask(call);
    if (refusal) notify(refusal);
    return !refusal;
  }
}
