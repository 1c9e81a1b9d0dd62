/**
 * The contract between the shell and a game's table, `games/NAME/Table.svelte`.
 *
 * The shell draws the top bar, the last move, the history, the rules, a break and the match
 * result, and speaks the news. The table draws the play and the results of each round, with a
 * `SeatBadge` for each seat, which shows clocks, pings and absences by itself. It fills a CSS size
 * container named `table`, so it can use `cqw`, `cqh` and `@container`: 360 by 513 px on the
 * smallest phone, and scrolls within it when text is large. It is made afresh for each game and
 * after a take-back, and stays in sight once that game is over.
 *
 * To show a brief sentence, call `notify` from `ui/notify.svelte`.
 */
import type { Accepted, Refused, Snapshot, View as GameView } from '../protocol';

export type { GameView };
export type GameName = GameView['game'];

/** A state message whose view is one game's. */
export type GameState<View extends GameView = GameView> = Omit<Snapshot, 'view'> & { view: View };

export interface TableProps<View extends GameView = GameView> {
  /**
   * The latest state, replaced whole on each update. Its `news` is what has just happened, to be
   * animated: it is empty in the first state of a connection, whose news is only history.
   * A spectator's `view.seat` is null.
   */
  state: GameState<View>;
  /**
   * Send the text of one of `state.parts`. It never rejects. The shell shows a refusal as a notice,
   * except for `too-late`, which is routine in a race and is left to the table.
   */
  play: (move: string) => Promise<Accepted | Refused>;
  /** Say that this player is done with the round's results, or passes in a paced race. */
  next: () => void;
  /** In a race: the seat of a second player who has the other side of this screen. */
  across?: TableProps<View>;
}
