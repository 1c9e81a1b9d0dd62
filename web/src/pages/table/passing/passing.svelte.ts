import { partsOf } from '../../../games';
import type { Device } from '../../../net/device.svelte';
import type { Session } from '../../../net/session.svelte';
import type { GameState, GameView } from '../../../felt/game';

/** How long a hand stays up after its move: enough to see a flip's result, or the card drawn. */
export const LINGER_MS = 3000;

/** How long the last hand on a device stays away once the others have left it. */
const PARTING_MS = 5000;
/** After any of these, the device may be in other hands. */
const INTERRUPTIONS = ['visibilitychange', 'pagehide', 'freeze'];

const canMove = (session: Session) => Boolean(session.latest?.legal.length);

/**
 * Whose cards a shared device may show. A hand comes up only when its player asks for it, and is
 * put away soon after their move, or at any interruption. A race is played with open hands. Make
 * one in a component.
 */
export class Passing {
  #device: Device;
  #racing: () => boolean;
  /** Who last asked for their cards, and in which game. A reload forgets it. */
  #claim = $state.raw<{ session: Session; game?: number } | null>(null);
  #raised = $state(false);
  /** The news up to here was acted out before the hand was put away. */
  #shownUpTo = $state(-1);

  /** The device has been shared in this deal, and whoever is left has yet to take it. */
  #parting = $state(false);
  #shared = $derived.by(() => !this.#racing() && (this.#device.shared || this.#parting));

  /** The session to draw the table from. */
  session = $derived.by(() => {
    const { live, lead } = this.#device;
    return live.find((session) => session === this.#claim?.session) ?? lead;
  });

  /** At the end of a round or a game, no hand is secret. */
  #open = $derived.by(() => {
    const state = this.session?.latest;
    return state?.table.phase !== 'playing' || state.wait?.kind === 'results';
  });

  #held = $derived(
    this.#raised &&
      this.#claim?.session === this.session &&
      this.#claim?.game === this.session?.latest?.table.games,
  );

  covered = $derived.by(() => this.#shared && !this.#open && !this.#held);

  /** The holder has moved, and is looking at what came of it. */
  lingering = $derived.by(() => {
    const { session } = this;
    if (!session || !this.#device.shared || this.#open || !this.#held) return false;
    return !canMove(session);
  });

  /**
   * Who on this device has to move. A socket that is behind the others does not count.
   * Of several it is the lowest seat, whose clock is the one that runs.
   */
  due = $derived.by(() => {
    const { live } = this.#device;
    const newest = Math.max(...live.map(({ latest }) => latest?.seq ?? 0));
    const asked = live.filter((session) => session.latest?.seq === newest && canMove(session));
    return asked.sort((a, b) => a.latest!.you.seat! - b.latest!.you.seat!).at(0);
  });

  /** What may be drawn: while the hands are covered, only what a spectator would see. */
  state = $derived.by(() => {
    const state = this.session?.latest as GameState;
    if (!this.covered) return state;
    const news = state.seq > this.#shownUpTo ? state.news : [];
    const { covered } = partsOf(state.view.game);
    const view = { ...state.view, ...covered, seat: null, hand: [] } as GameView;
    return { ...state, news, legal: [], parts: [], suggested: null, view };
  });

  constructor(device: Device, racing: () => boolean) {
    this.#device = device;
    this.#racing = racing;
    $effect(() => {
      if (this.#open) this.#raised = false;
    });
    $effect(() => {
      const halted = device.sessions.some(
        ({ offline, latest }) => offline || latest?.table.break_by,
      );
      if (halted && this.#raised) this.cover();
    });
    $effect(() => {
      for (const sign of INTERRUPTIONS) addEventListener(sign, this.cover, true);
      return () => INTERRUPTIONS.forEach((sign) => removeEventListener(sign, this.cover, true));
    });
    const asked = $derived(Boolean(this.due));
    const secret = $derived(!this.#open && !racing());
    $effect(() => {
      if (!secret || device.shared || this.#held) this.#parting = secret && device.shared;
      else if (this.#parting && !asked) {
        const timer = setTimeout(() => (this.#parting = false), PARTING_MS);
        return () => clearTimeout(timer);
      }
    });
    $effect(() => {
      if (!this.lingering) return;
      const timer = setTimeout(this.cover, LINGER_MS);
      return () => clearTimeout(timer);
    });
  }

  claim(session: Session): void {
    this.#claim = { session, game: session.latest?.table.games };
    this.#raised = true;
  }

  cover = (): void => {
    this.#shownUpTo = this.session?.latest?.seq ?? -1;
    this.#raised = false;
  };
}
