/**
 * All that a game supplies to the client. In `games/NAME/`, `look.ts` exports its `Look`, `parts.ts`
 * its `GameParts` and `review.ts` its `ReviewParts`. Every member is required, so none is left out.
 */
import type { Name } from '../language';
import type { Component } from 'svelte';
import type { Mark } from '../ui/art/faces';
import type { Frame, MoveParts, News, Outcome, Races } from '../protocol';
import type { SoundName } from '../ui/sound/sounds';
import type { GameState, GameView, TableProps } from './game';
import type { Spread } from './spread';

export interface GameParts<View extends GameView = GameView> {
  Table: Component<TableProps<View>>;
  script: Script<View>;
  /** The sound of a piece of news, if it has one. A deal and the game's end are sounded for it. */
  cueOf(news: News): Cue | undefined;
  /** For each kind of news that the table is slow to show, how much longer a lesson waits, in ms. */
  lessonDelays: Partial<Record<News['kind'], number>>;
  /** A move in plain words. `view` is of the position in which it could be made. */
  inWords(view: View, move: MoveParts): string;
  /** A hint as the player is to carry it out. `then` ends the turn that `move` begins. */
  inTaps(view: View, move: MoveParts, then?: MoveParts): { turn: string; taps: string };
  /** What decided a game that has a winner, where the scores alone do not say. */
  reasonOf(view: View, names: Name[], winner: Name): string | null;
  /** How a deal of the day went, in a few words that give no card away. */
  outcomeInWords(outcome: Outcome): string;
  /** The figure, by seat, that ranks the players ahead of their points. Null if points decide. */
  rankingOf(view: View): { title: string; figures: number[] } | null;
  /** What must be blanked, besides `hand`, while a shared device covers the cards. */
  covered: Partial<View>;
}

/** A sound, and a time in milliseconds: from `cueOf`, how long the next sound should wait. */
export type Cue = [SoundName, number];

/** What a game says to a screen reader. */
export interface Script<View extends GameView = GameView> {
  hand(now: GameState<View>): string;
  pile(now: GameState<View>): string;
  /** One seat's standing, to follow its name. */
  score(now: GameState<View>, seat: number): string;
  /** What it takes to win, or how far the match has got. It may be empty. */
  goal(now: GameState<View>): string;
  /** What is asked of a player who is called on to move. */
  prompt(now: GameState<View>): string;
  /** What the table asks for, to be read aloud. It must tell nothing of a hand. */
  demand(view: View): string;
  /** The kinds of move after which a card may come to hand unseen. */
  drawing: News['kind'][];
  /** The kinds of move that are half of a turn. They are read aloud with the other half. */
  halfway: News['kind'][];
  /** The kinds of news that are not read aloud, since other news sums them up. */
  details: News['kind'][];
  /** The keys that only this game has. */
  keys(): [key: string, does: string][];
  /** Null for a game of turns. */
  race: RaceScript<View> | null;
}

/** A live race is too quick for every move to be spoken. */
export interface RaceScript<View extends GameView = GameView> {
  /** The kinds of news that `status` is spoken in place of, unless they are the player's own. */
  routine: News['kind'][];
  status(now: GameState<View>): string;
  /** Whether the race has stopped to wait for this player. */
  waitsFor(now: GameState<View>): boolean;
}

/** These are fetched only with the review page. */
export interface ReviewParts<View extends GameView = GameView> {
  spreadOf(frame: Frame & { view: View }): Spread;
  markOf(card: string, view: View): Mark | undefined;
  /** Null for a game of turns. */
  race: {
    Findings: Component<RaceFindingsProps>;
    /** What to say of the position at this step of the replay, if anything. */
    remarkAt(races: Races, step: number): string | null;
  } | null;
}

export interface RaceFindingsProps {
  races: Races;
  /** What happened at a step of the replay. */
  sentenceAt: (step: number) => string;
  onshow: (step: number) => void;
}
