// Generated from the Python types by scripts/client_types.py. Do not edit.

export interface Api {
  catalog(): Promise<Catalog>;
  howToPlay(given: { game: string }): Promise<HowToPlay>;
  checkRules(given: { game: string; asked: TableRules }): Promise<CheckedRules>;
  lesson(given: { game: string }): Promise<Lesson>;
  score(given: { game: string; asked: PadSheet }): Promise<PadScores>;
  openTable(given: { asked: NewTable }): Promise<TableOpened>;
  glance(given: { asked: Tickets }): Promise<Glances>;
  openDaily(given: { game: string; asked: DailySeat }): Promise<RetryOpened>;
  expertsDeal(given: { game: string; day: string }): Promise<ExpertsDeal>;
  replay(given: { record: Blob; seat?: number; frames?: string | null }): Promise<Replay>;
  review(given: { record: Blob; seat?: number }, stop: AbortSignal): AsyncGenerator<Review>;
  retry(given: { record: Blob; seat?: number; event?: number; speed?: "fast" | "normal" | "slow" }): Promise<RetryOpened>;
  describe(given: { code: string }): Promise<TableInfo>;
  sit(given: { code: string; asked: NewSeat; token?: string | null }): Promise<SeatTaken>;
  start(given: { code: string; token?: string | null }): Promise<unknown>;
  record(given: { code: string; game?: number | null }): Promise<Blob>;
  invite(given: { code: string; token?: string | null; private?: boolean }): Promise<Invite>;
}
export const CALLS = {"catalog": {"name": "catalog", "method": "GET", "path": "/api/games", "cost": "fixed", "streams": false, "file": false}, "howToPlay": {"name": "how_to_play", "method": "GET", "path": "/api/games/{game}/rules", "cost": "light", "streams": false, "file": false}, "checkRules": {"name": "check_rules", "method": "POST", "path": "/api/games/{game}/check", "cost": "light", "streams": false, "file": false}, "lesson": {"name": "lesson", "method": "GET", "path": "/api/lessons/{game}", "cost": "fixed", "streams": false, "file": false}, "score": {"name": "score", "method": "POST", "path": "/api/pad/{game}", "cost": "light", "streams": false, "file": false}, "openTable": {"name": "open_table", "method": "POST", "path": "/api/tables", "cost": "table", "streams": false, "file": false}, "glance": {"name": "glance", "method": "POST", "path": "/api/turns", "cost": "light", "streams": false, "file": false}, "openDaily": {"name": "open_daily", "method": "POST", "path": "/api/daily/{game}", "cost": "table", "streams": false, "file": false}, "expertsDeal": {"name": "experts_deal", "method": "GET", "path": "/api/daily/{game}/{day}", "cost": "thought", "streams": false, "file": false}, "replay": {"name": "replay", "method": "POST", "path": "/api/replay", "cost": "thought", "streams": false, "file": false}, "review": {"name": "review", "method": "POST", "path": "/api/review", "cost": "thought", "streams": true, "file": false}, "retry": {"name": "retry", "method": "POST", "path": "/api/retry", "cost": "thought", "streams": false, "file": false}, "describe": {"name": "describe", "method": "GET", "path": "/api/tables/{code}", "cost": "light", "streams": false, "file": false}, "sit": {"name": "sit", "method": "POST", "path": "/api/tables/{code}/seats", "cost": "light", "streams": false, "file": false}, "start": {"name": "start", "method": "POST", "path": "/api/tables/{code}/start", "cost": "light", "streams": false, "file": false}, "record": {"name": "record", "method": "GET", "path": "/api/tables/{code}/record", "cost": "light", "streams": false, "file": true}, "invite": {"name": "invite", "method": "GET", "path": "/api/tables/{code}/invite", "cost": "light", "streams": false, "file": false}};
/** The first message. With no token, a spectator. */
export interface Hello {
  type: "hello";
  token?: string | null;
  /** The same for all of one browser's seats. A seat stays with the device that last took it. */
  device?: string | null;
  /** The player has asked to play here, so move the seat from any other device. */
  take?: boolean;
  /** From an earlier state. It lets a spectator back in after the table has been locked. */
  watch_pass?: string | null;
  /** The page has only just loaded, so a race that was waiting for it starts with a 3-2-1. */
  count_in?: boolean;
}

/** Answered by `accepted` or `refused`. */
export interface MoveRequest {
  type: "move";
  id: string | number;
  seen: number;
  move: string;
}

/** Answered by `pong`. It is for pages, which cannot send a WebSocket's own ping. */
export interface Ping {
  type: "ping";
}

/** Host: change what is given. The game and its rules cannot change during play. */
export interface Setup {
  type: "setup";
  game?: string | null;
  /** Replaces all the house rules. A new game with none starts from its defaults. */
  rules?: Record<string, unknown> | null;
  speed?: "fast" | "normal" | "slow" | null;
  /** The turn clock, for games with turns. 0 switches it off. */
  turn_seconds?: number | null;
  /** For races: everyone chooses within a slow beat, and priority rotates. */
  paced?: boolean | null;
  /** Whether players may ask for hints. Someone alone with bots always may. */
  hints?: boolean | null;
  /** A locked table takes no new players or spectators. */
  locked?: boolean | null;
  /** For games with turns: wait for whoever is away, with no stand-in and no clock. */
  slow?: boolean | null;
  id?: string | number | null;
}

/** Host: make a seat with no person in it "human" or "bot:LEVEL". One past the last adds it. In mid-game, "human" offers a bot's seat to a latecomer, and a bot plays on until one sits. */
export interface SetSeat {
  type: "set-seat";
  seat: number;
  kind: string;
  id?: string | number | null;
  /** The table's, when they were chosen. If it has changed, the code is `seats-changed`. */
  seating?: number | null;
}

/** Host, between games: take away a free seat or a bot's. */
export interface DropSeat {
  type: "drop-seat";
  seat: number;
  id?: string | number | null;
  /** The table's, when they were chosen. If it has changed, the code is `seats-changed`. */
  seating?: number | null;
}

/** Host, between games: let two seats change places. The next game keeps that order. */
export interface SwapSeats {
  type: "swap-seats";
  seat: number;
  other: number;
  id?: string | number | null;
  /** The table's, when they were chosen. If it has changed, the code is `seats-changed`. */
  seating?: number | null;
}

/** Host: in a live race, make each play from this seat wait so long. It goes with the player. */
export interface Handicap {
  type: "handicap";
  seat: number;
  ms: number;
  id?: string | number | null;
  /** The table's, when they were chosen. If it has changed, the code is `seats-changed`. */
  seating?: number | null;
}

/** Host: send a person away. In mid-game a bot takes their cards. */
export interface Remove {
  type: "remove";
  seat: number;
  id?: string | number | null;
  /** The table's, when they were chosen. If it has changed, the code is `seats-changed`. */
  seating?: number | null;
}

/** Host: make the person in this seat the host. */
export interface MakeHost {
  type: "hand-over";
  seat: number;
  id?: string | number | null;
  /** The table's, when they were chosen. If it has changed, the code is `seats-changed`. */
  seating?: number | null;
}

/** Any player, once `you.can_take_over`: host a stalled table until its owner acts again. */
export interface HostForNow {
  type: "take-over";
  id?: string | number | null;
}

/** Host: deal, from the lobby or as a rematch. */
export interface Start {
  type: "start";
  /** The level of the bots that take the free seats. A seat on offer goes back to its own bot. */
  fill?: string | null;
  /** Replaces all the house rules first. */
  rules?: Record<string, unknown> | null;
  id?: string | number | null;
}

/** Host: go back to the lobby, ending any game in play. */
export interface Stop {
  type: "stop";
  id?: string | number | null;
}

/** Give up this seat. In mid-game a bot takes it. */
export interface Leave {
  type: "leave";
  id?: string | number | null;
}

/** Change this seat's name and avatar. */
export interface Profile {
  type: "profile";
  name: string;
  avatar: number;
  /** As in a new seat. */
  unnamed?: boolean;
  id?: string | number | null;
}

/** Done with the round's results at `seen`. When everyone is, the next deal comes early. In a paced race it passes, so that the beat need not wait for this seat. */
export interface Next {
  type: "next";
  seen: number;
  id?: string | number | null;
}

/** Any player: halt the game, with its bots and clocks, or start it again. */
export interface Break {
  type: "break";
  on: boolean;
  id?: string | number | null;
}

/** This player is reading something. While everyone at the table is, bots and clocks wait. It needs all the people to be on one device, and ends with the socket. Moves are still taken. */
export interface Hold {
  type: "hold";
  on: boolean;
  id?: string | number | null;
}

/** Any player, where the table allows it: ask the expert. Answered by `hinted`. */
export interface Hint {
  type: "hint";
  id?: string | number | null;
}

/** Alone with bots: undo your last decision, and all that has followed it. */
export interface TakeBack {
  type: "take-back";
  id?: string | number | null;
}

/** Any player: show the table a preset reaction. There is no free chat, as children play. */
export interface React {
  type: "react";
  reaction: "good-game" | "ha" | "oops" | "thanks" | "well-played" | "wow";
  id?: string | number | null;
}

/** Add randomness to the game whose seed has this hash: the table's `next_seed_hash`. */
export interface Salt {
  type: "salt";
  seed_hash: string;
  salt: string;
  id?: string | number | null;
}

/** A message of `locales/`, for a client to word in its own language. */
export interface Phrase {
  key: string;
  args: Record<string, number | string | Phrase | (string | Phrase)[]>;
  /** In news: for each argument that names players, their seats, in the same order. */
  seats: Record<string, number[]> | null;
}

export interface SeatInfo {
  /** Empty for a free seat in the lobby. */
  name: string;
  avatar: number;
  /** The level, if a bot has the seat. */
  bot: Level | null;
  /** Whether a newcomer may sit here. */
  free: boolean;
  /** Bots always are, even one whose seat is on offer. */
  present: boolean;
  /** A bot is playing for a person who is away, or for a free seat. */
  minded: boolean;
  /** Whether they run the table just now: its owner, or someone in the owner's place. */
  host: boolean;
  /** Games won at this table. */
  wins: number;
  /** Hosting comes back to them when they return, or act again. */
  owner: boolean;
  /** The level of the bot that is minding it, or whose seat is on offer. */
  stand_in: Level | null;
  /** The first seat before this one whose player is on the same device. */
  shares_with: number | null;
  /** How long each of its plays waits. It is 0 except in a live race. */
  handicap_ms: number;
  /** The person gave no name, so `name` only stands in for one. */
  unnamed: boolean;
}

/** Who was in a seat when a game ended, and how they did. */
export interface Finisher {
  name: string;
  avatar: number;
  bot: Level | null;
  score: number;
  won: boolean;
  unnamed: boolean;
}

/** How a game ended. It never changes, whoever comes or goes afterwards. */
export interface Result {
  /** The table's `games` while it was played, and the `game` to ask for its record by. */
  number: number;
  game: GameName;
  /** By the seats of that game, which are also those of its view, news and record. */
  players: Finisher[];
  /** After `repetition`, a position came for the fifth time. The first out, if any, has won. */
  ending: "repetition" | "won";
  seed_hash: string | null;
  /** If it was the deal of that day. */
  daily: string | null;
  /** Whether its moves' times are reactions. */
  live_race: boolean;
  /** Practice is Try again, or a rematch alone in that borrowed seat. No history counts it. */
  kind: "daily" | "played" | "practice";
}

/** What anyone with the code may know. Also the reply to GET /api/tables/CODE. */
export interface TableInfo {
  code: string;
  phase: "lobby" | "over" | "playing";
  game: GameName;
  /** Those that differ from the default. */
  rules: Record<string, string | number | Record<string, number> | null>;
  speed: "fast" | "normal" | "slow";
  turn_seconds: number;
  paced: boolean;
  /** Whether hints can be had: the host allows them, or one person is alone with bots. */
  hints: boolean;
  locked: boolean;
  seats: SeatInfo[];
  /** Whether a newcomer could sit down now. */
  room: boolean;
  /** How many have been started here. */
  games: number;
  /** The name of whoever called the break that the game is on. */
  break_by: string | null;
  /** Of the secret seed of this game, which its record will reveal. */
  seed_hash: string | null;
  next_seed_hash: string;
  /** Of the last finished game. It stays in the lobby, and goes when the next game starts. */
  result: Result | null;
  slow: boolean;
  /** If the game is the deal of that day, which allows no hints or take-backs. */
  daily: string | null;
  /** The host ended the last game before anyone had won it. It goes when the next game starts. */
  called_off: boolean;
  /** The names of the people who have sat down since the `result`. */
  joined: string[];
  /** The names of those in the `result` who have given up their seats since. */
  left: string[];
  /** Goes up whenever a seat's number comes to mean another seat, or another person. */
  seating: number;
  /** How many seats there were when the house rules were last changed, or dealt by. */
  rules_for: number;
}

export interface You {
  /** It can change between games, since a rematch turns the seating. */
  seat: number | null;
  host: boolean;
  /** In a race: you have had a play for some time, and nobody has made one. */
  nudge: boolean;
  can_take_back: boolean;
  /** The table has stood still for a minute, so this player may host it for now. */
  can_take_over: boolean;
  /** This player's place in the `players` of the table's `result`. */
  played: number | null;
  /** For a spectator's next hello. */
  watch_pass: string | null;
}

/** Something public that happened. Each game's `kinds.py` lists its kinds. */
export interface News {
  /** Counts up through all the table's games. */
  n: number;
  kind: NewsKind;
  text: string;
  seat: number | null;
  cards: string[];
  amount: number;
  /** That of `text`, under that name. */
  phrases: Record<string, Phrase>;
}

/** Why the table takes no move just now. It ends by itself, with a new state. `ready` is the 3-2-1 before a race, `beat` a moment to take in a score, and `results` the time between rounds. */
export interface Wait {
  kind: "beat" | "ready" | "results";
  /** How long is left. */
  ms: number;
}

/** The turn clock, or a Pause's: when it runs out, a move is made for the seat. */
export interface Deadline {
  seat: number;
  /** How long is left. */
  ms: number;
  full_ms: number;
}

/** A paced race's beat. Moves are answered when it ends, and a second replaces the first. */
export interface Choosing {
  /** The seat with priority. It goes on round the table from there. */
  first: number;
  /** How long is left at most. After that, the first move to come is made at once. */
  ms: number;
  full_ms: number;
}

/** How an earlier game ended, for a player who may not have seen it. */
export interface Ending {
  game: GameName;
  /** From their own last move. */
  news: News[];
  /** There is none if the host ended it. */
  result: Result | null;
  /** The one that they had in it. */
  seat: number;
}

/** What only a slow table says. */
export interface Slow {
  /** The seats whose turn it is. */
  waiting: number[];
  /** When it may be deleted if nothing more happens, in seconds since 1970. */
  expires: number | null;
  /** Once another game has been dealt, and until this player moves in it. */
  missed: Ending | null;
}

/** The whole picture for one seat, at once and after every change. */
export interface Snapshot {
  type: "state";
  seq: number;
  over: boolean;
  legal: string[];
  /** The game's view. In the lobby it is an empty object. */
  view: View | Record<string, never>;
  table: TableInfo;
  you: You;
  /** What this socket has not been told yet. The first state brings the recent history. */
  news: News[];
  wait: Wait | null;
  deadlines: Deadline[];
  choosing: Choosing | null;
  slow: Slow | null;
}

export interface Accepted {
  type: "accepted";
  id: string | number;
  seq: number;
}

export interface Done {
  type: "done";
  id: string | number | null;
}

export interface Hinted {
  type: "hinted";
  id: string | number | null;
  /** The state that the advice is for. The table may have moved on since. */
  seq: number;
  move: string;
  why: string;
  /** The rest of the turn, where it takes several moves. */
  then: string[];
  /** For each sentence in it that can be translated, by its path, as in `lines.0.title`. */
  phrases: Record<string, Phrase>;
}

export interface Refused {
  type: "refused";
  id: string | number | null;
  code: string;
  error: string;
  /** With the code `too-late`: the seat that was quicker, if one was. */
  by: number | null;
  /** For each sentence in it that can be translated, by its path, as in `lines.0.title`. */
  phrases: Record<string, Phrase>;
}

/** The answer to a `ping`. */
export interface Pong {
  type: "pong";
}

/** Round trips by seat. A socket that has been quiet for 5 seconds gets it as a heartbeat. */
export interface Pings {
  type: "pings";
  ms: (number | null)[];
}

export interface Reacted {
  type: "reacted";
  seat: number;
  reaction: "good-game" | "ha" | "oops" | "thanks" | "well-played" | "wow";
}

/** Trouble at the table that answers nobody's message, such as a bot's move not being saved. */
export interface Notice {
  type: "notice";
  code: string;
  text: string;
  /** For each sentence in it that can be translated, by its path, as in `lines.0.title`. */
  phrases: Record<string, Phrase>;
}

/** The reason for the close that follows, whose own frame has no room for a phrase. */
export interface Farewell {
  type: "farewell";
  text: string;
  /** For each sentence in it that can be translated, by its path, as in `lines.0.title`. */
  phrases: Record<string, Phrase>;
}

/** The body of every HTTP refusal. */
export interface Problem {
  error: string;
  code: string;
  /** For each sentence in it that can be translated, by its path, as in `lines.0.title`. */
  phrases: Record<string, Phrase>;
}

export interface Preset {
  name: string;
  rules: Record<string, string | number | Record<string, number> | null>;
  /** If it is made for so many seats. In the app, such a table starts from it. */
  seats: number | null;
  /** Its name, to show. */
  label: string;
}

export interface GameInfo {
  name: GameName;
  title: string;
  tagline: string;
  race: boolean;
  solo_seats: number;
  house_rules: HouseRule[];
  presets: Preset[];
  /** Whether it has a deal of the day. */
  daily: boolean;
  /** For each sentence in it that can be translated, by its path, as in `lines.0.title`. */
  phrases: Record<string, Phrase>;
}

/** One house rule, described well enough to draw a form for it. A `choice` is a key of `options`, whose values explain each. A `number` lies between `low` and `high`, or is null if its default is. A `deck` counts copies of each card. */
export interface HouseRule {
  kind: "choice" | "deck" | "number";
  label: string;
  help: string;
  default: string | number | Record<string, number> | null;
  options: Record<string, string>;
  low: number;
  high: number;
  name: string;
  /** The card whose power it chooses, if it does. */
  card: string;
  /** Each option in a word or two. */
  labels: Record<string, string>;
}

/** The reply to GET /api/games. */
export interface Catalog {
  games: GameInfo[];
  /** Of bots, weakest first. */
  levels: Level[];
}

/** The reply to GET /api/games/NAME/rules. Each ruling is in a `mark` element. */
export interface HowToPlay {
  html: string;
}

/** The body of POST /api/games/NAME/check. */
export interface TableRules {
  seats: number;
  rules: Record<string, unknown>;
}

export interface CheckedRules {
  seats: number;
  /** Those that differ from the default. */
  rules: Record<string, string | number | Record<string, number> | null>;
}

/** The body of POST /api/tables. */
export interface NewTable {
  game: string;
  /** Each is "human" or "bot:LEVEL". */
  seats: string[];
  rules?: Record<string, unknown> | null;
  speed?: "fast" | "normal" | "slow";
  paced?: boolean;
  /** Between games, add a seat for each newcomer who finds none free, up to eight. */
  grow?: boolean;
  /** In a game with turns, wait for whoever is away. */
  slow?: boolean;
}

export interface TableOpened {
  code: string;
  host_token: string;
}

/** The body of POST /api/tables/CODE/seats. With the host token as bearer, the sitter hosts. */
export interface NewSeat {
  name: string;
  avatar?: number | null;
  /** The token to hold the seat with. Asking again with the same one gets the same seat. */
  token?: string | null;
  /** As in a hello. Nobody may hold two seats one after the other in a deal. */
  device?: string | null;
  /** In a live race, how long each of their plays waits. */
  handicap_ms?: number;
  /** The person has given no name. `name` is then not read, and the table makes one up. */
  unnamed?: boolean;
}

export interface SeatTaken {
  seat: number;
  token: string;
}

export interface Link {
  url: string;
  qr_size: number;
  /** SVG path data for the dark squares, to fill in a box of `qr_size` units with its margin. */
  qr_path: string;
}

/** The reply to GET /api/tables/CODE/invite. */
export interface Invite {
  /** Likeliest to reach a phone first. */
  links: Link[];
  /** The server listens on this computer alone, so no other device can join. */
  local_only: boolean;
}

export interface LessonMove {
  /** What the learner's table must send. With none, it is the other player's move. */
  move: string | null;
  /** The table after it. */
  state: Snapshot;
}

/** One sentence and one tap. */
export interface LessonStep {
  say: string;
  /** The id (`data-control`) of the button to tap. With none, there is only reading. */
  tap: string | null;
  /** The id (`data-area`) of the group that holds the button, where its own id is not enough. */
  within: string | null;
  /** What to say to a tap on another card, by its id. */
  answers: Record<string, string>;
  /** What follows the tap. A tap that only selects a card has none. */
  moves: LessonMove[];
  /** For each sentence in it that can be translated, by its path, as in `lines.0.title`. */
  phrases: Record<string, Phrase>;
}

export interface LessonScene {
  state: Snapshot;
  steps: LessonStep[];
}

/** A whole lesson, already played through by the rules, so that the server keeps nothing. */
export interface Lesson {
  scenes: LessonScene[];
  recap: string[];
  /** For each sentence in it that can be translated, by its path, as in `lines.0.title`. */
  phrases: Record<string, Phrase>;
}

/** The body of POST /api/pad/GAME: all that has been written down. */
export interface PadSheet {
  players: number;
  /** Oldest first. Each is a feat's letter and a seat, as in `b2`. If the game asks for totals, one follows for each seat, or `-` for a seat that sat out: `c0 4 - 9`. They are this short so that the longest match fits in one request. */
  entries: string[];
  rules: Record<string, unknown> | null;
}

/** Something that a player can do to earn an entry. */
export interface PadFeat {
  letter: string;
  label: string;
  /** If it is always worth the same. */
  points: number | null;
  /** Whoever does it has no total to give. Write 0. */
  empties_hand: boolean;
}

export interface PadAward {
  seat: number;
  points: number;
  reason: string;
  /** The seat's figure in `scores` after this entry. */
  score: number;
}

/** What one entry came to. */
export interface PadLine {
  title: string;
  /** The seats that take part at this point of the match. */
  playing: number[];
  /** Best first. */
  awards: PadAward[];
  /** Why it is not counted. Later entries are scored as if it were not there. */
  problem: string | null;
  /** A play-off only picks the winner, so its awards are worth no points. */
  playoff: boolean;
}

/** A game that has been played to its end. */
export interface PadGame {
  /** Its place among the entries, where each is a whole game. Otherwise the sheet is one game. */
  entry: number | null;
  scores: number[];
  winner: number;
}

/** The reply to POST /api/pad/GAME. */
export interface PadScores {
  feats: PadFeat[];
  asks_totals: boolean;
  /** The names of those that bear on the score. */
  house_rules: string[];
  /** One for each entry. */
  lines: PadLine[];
  goal: string;
  scores: number[];
  unit: "point" | "win";
  /** The score that wins, where one does. */
  target: number | null;
  /** The seats that take part in the next entry. */
  playing: number[];
  winner: number | null;
  /** How many the match has, where that is fixed. */
  rounds: number | null;
  finished: PadGame[];
  /** For each sentence in it that can be translated, by its path, as in `lines.0.title`. */
  phrases: Record<string, Phrase>;
}

export interface Ticket {
  code: string;
  /** Of the device's seats there, or the host's. A spectator has none. */
  tokens: string[];
  /** The number of the last game there whose result it already has. */
  since: number;
}

/** The body of POST /api/turns. */
export interface Tickets {
  tickets: Ticket[];
}

export interface OwnResult {
  result: Result;
  /** The places in its `players` of those who hold the ticket. */
  seats: number[];
}

/** How a table stands, for someone who is not at it. */
export interface Glance {
  table: TableInfo;
  /** Those that the ticket holds. Someone who has left has none, but may have `results`. */
  seats: number[];
  /** The seats whose turn it is. A race has none. */
  waiting: number[];
  /** As in a state's `slow`. */
  expires: number | null;
  results: OwnResult[];
}

/** The reply to POST /api/turns. A table in neither list could not be looked at just now. */
export interface Glances {
  tables: Glance[];
  /** The codes of those that have expired, or where the tokens have no seat or new result. */
  gone: string[];
}

/** The body of POST /api/daily/GAME. */
export interface DailySeat {
  /** Where the player is. */
  date: string;
  name: string;
  avatar: number | null;
  device: string | null;
  unnamed: boolean;
}

/** How one seat's game went. */
export interface Outcome {
  won: boolean;
  score: number;
  moves: number;
}

/** The reply to GET /api/daily/GAME/DATE: the expert's game with the player's cards. */
export interface ExpertsDeal {
  outcome: Outcome;
  record: string;
}

/** The position after so many events, with every card face up. */
export interface Frame {
  /** The chosen seat's. */
  view: View;
  hands: string[][];
  /** Each seat's cards that even it cannot see: Boom's reserve, or Kaboom's three. */
  face_down: string[][];
  /** What the last event made happen. */
  news: News[];
  /** Who moves next in the record. Nobody, before a shuffle and at the end. */
  mover: number | null;
}

/** The reply to POST /api/replay?seat=N. With `&frames=0-99,250` it holds only those. */
export interface Replay {
  game: GameName;
  players: string[];
  rules: Record<string, string | number | Record<string, number> | null>;
  takebacks: number;
  /** `frames[n]` is the position just before event n, and the last is the end. If only some were asked for, they come in order, without any that lie past the end. */
  frames: Frame[];
  /** How many the record has, which is also the number of the last frame. */
  events: number;
  /** The first seat that a person played, or else 0. */
  person: number;
  /** Whether that person played the bots without giving a name. */
  unnamed: boolean;
}

export interface Chance {
  event: number;
  chance: number;
}

/** POST /api/review?seat=N replies with one of these a line, each replacing the one before. */
export interface Review {
  done: number;
  /** The review is complete when `done` reaches this. */
  total: number;
  /** Of winning, at each of the seat's moves. A race has none. */
  chances: Chance[];
  /** Up to three, costliest first. */
  mistakes: Mistake[];
  races: Races | null;
  /** For each sentence in it that can be translated, by its path, as in `lines.0.title`. */
  phrases: Record<string, Phrase>;
}

export interface Mistake {
  event: number;
  made: string;
  better: string;
  why: string;
  /** The chance of winning that it gave away. */
  cost: number;
}

/** A race is any moment when this seat and another both had a card that fitted. */
export interface Races {
  won: number;
  lost: number;
  /** Of those lost, how many it had tapped for, a moment too late. */
  close: number;
  /** Only a live table measures these. */
  reactions_ms: number[];
  /** How often this seat made the scoring move. */
  booms: number;
  /** The events that took away a scoring move which this seat could have made. */
  booms_missed: number[];
}

/** The reply to POST /api/retry?seat=N&event=E: a table with bots, just before event E. `&speed=` sets the bots' speed. A deal of the day is opened with the same reply. */
export interface RetryOpened {
  code: string;
  token: string;
}

export interface BoomView {
  game: "boom";
  rules: BoomRules;
  /** Whose view this is. A spectator's has no seat and no hand. */
  seat: number | null;
  /** How many moves have been made. */
  moves: number;
  over: boolean;
  winners: number[];
  scores: number[];
  /** This seat's cards, lowest first. */
  hand: string[];
  hand_sizes: number[];
  /** Cards that everyone saw go into each hand, and that must still be there. */
  known: string[][];
  /** Which hand this is, from 1. */
  deals: number;
  /** 1 to 5, or 0 while there is no pile. */
  count: number;
  sheltered: boolean;
  paused_by: number | null;
  /** The numbers that fit the count now. */
  wanted: number[];
  /** Played since the last Boom, top last. */
  pile: string[];
  /** Taken in tricks this hand. */
  gone: string[];
  reserve_sizes: number[];
  /** Cards shown at the opening that are still at the bottom of each reserve, top first. */
  tucked: string[][];
  /** Between a dead hand and the next deal: everyone's cards, as proof. */
  dead_hands: string[][] | null;
}

export interface BoomRules {
  target: number;
  pause: "any-number" | "in-sequence";
  deck: Record<string, number>;
}

export interface KaboomView {
  game: "kaboom";
  rules: KaboomRules;
  /** Whose view this is. A spectator's has no seat and no hand. */
  seat: number | null;
  /** How many moves have been made. */
  moves: number;
  over: boolean;
  winners: number[];
  scores: number[];
  /** This seat's cards, lowest first. */
  hand: string[];
  hand_sizes: number[];
  /** Cards that everyone saw go into each hand, and that must still be there. */
  known: string[][];
  /** The seats that are not ready yet. */
  swapping: number[];
  /** Nobody's during the swap and once it is over. */
  turn: number | null;
  /** The seats that have no cards left, first out first. */
  out: number[];
  face_up: string[][];
  /** The slots, from 1 to 3, that still hold a card. */
  face_down: number[][];
  draw_size: number;
  /** Top last. */
  pile: string[];
  /** The rank to answer: what a wild 3 stands for, or what lies under mirrors. */
  top: string | null;
  /** What the pile asks for, as in "9 or higher". */
  demand: string;
  run_rank: string | null;
  /** How many cards on top of the pile count as `run_rank`. Four clear it. */
  run: number;
  /** Whether the player to move has turned over a wild 3 and must now name its rank. */
  flipped_wild: boolean;
  /** Cleared out of the game. */
  gone: string[];
  /** 1 while play goes left, to the next seat, and -1 while it is reversed. */
  direction: number;
  /** For each card that is not plain: `wild`, `mirror`, `reset`, `low`, `skip`, `reverse`, `mirror-reverse`, `clear` or `clear-in-order`. */
  powers: Record<string, string>;
  /** The demand as a word, to go with `top`. */
  asks: "another" | "any" | "higher" | "lower";
  /** How often play has come back to one position, since a card was last drawn, was cleared or left the table. A live table ends the game at the fourth return. */
  repeats: number;
  /** If it has: the moves that the player to move has made in that time, from the same hand. */
  tried: string[];
}

export interface KaboomRules {
  threes: "low" | "mirror" | "plain" | "reset" | "reverse" | "skip" | "wild";
  fours: "low" | "mirror" | "plain" | "reset" | "reverse" | "skip";
  fives: "low" | "mirror" | "plain" | "reset" | "reverse" | "skip";
  sixes: "low" | "mirror" | "plain" | "reset" | "reverse" | "skip";
  sevens: "low" | "mirror" | "plain" | "reset" | "reverse" | "skip";
  eights: "low" | "mirror" | "plain" | "reset" | "reverse" | "skip";
  nines: "low" | "mirror" | "plain" | "reset" | "reverse" | "skip";
  tens: "anywhere" | "in-order";
  jacks: "low" | "mirror" | "plain" | "reset" | "reverse" | "skip";
  queens: "low" | "mirror" | "plain" | "reset" | "reverse" | "skip";
  kings: "low" | "mirror" | "plain" | "reset" | "reverse" | "skip";
  aces: "low" | "mirror" | "plain" | "reset" | "reverse" | "skip";
  twos: "high" | "low" | "mirror" | "reset" | "reverse" | "skip";
  jokers: "mirror" | "none" | "reverse";
  quads: "anywhere" | "in-order";
  opener: "first-seat" | "lowest-card";
  chance: "allowed" | "never";
  pickup: "any-time" | "forced";
  face_up: "stay" | "take-one";
  ending: "first-out" | "last-left";
}

export interface CountdownView {
  game: "countdown";
  rules: CountdownRules;
  /** Whose view this is. A spectator's has no seat and no hand. */
  seat: number | null;
  /** How many moves have been made. */
  moves: number;
  over: boolean;
  winners: number[];
  scores: number[];
  /** This seat's cards, lowest first. */
  hand: string[];
  hand_sizes: number[];
  /** Cards that everyone saw go into each hand, and that must still be there. */
  known: string[][];
  /** From 1. Play-offs count on from the last round. */
  round: number;
  /** How many decide the match on points. With none, three wins decide it. */
  rounds: number | null;
  wins: number[];
  /** The seats in this round, or during a reveal the next. Not everyone is in a play-off. */
  playing: number[];
  playoff: boolean;
  first: number;
  turn: number | null;
  /** After a discard, the pile that it went on (0 is left). The player has yet to draw. */
  covered: number | null;
  /** Of this seat's hand. */
  total: number;
  /** Left and right, top last. */
  piles: string[][];
  draw_size: number;
  /** The number that each seat discarded on each of its recent turns this round. */
  shed: string[][];
  /** From a call until the next deal. */
  reveal: Reveal | null;
}

export interface CountdownRules {
  rounds: number | null;
  call_at: number;
}

export interface Reveal {
  caller: number;
  call: "blastoff" | "countdown";
  /** Whether this was a play-off, whose points are not added to the scores. */
  playoff: boolean;
  /** Best place first. */
  hands: Shown[];
}

/** One player's hand at the end of a round, and what it scored. */
export interface Shown {
  seat: number;
  /** For a Blastoff's caller, the cards that were discarded. */
  hand: string[];
  total: number;
  points: number;
  reason: string;
  /** The reason as a word, such as `called-beaten` or `second-tied`. */
  outcome: string;
}

export type View = BoomView | KaboomView | CountdownView;
export type FromClient = Hello | MoveRequest | Ping | Setup | SetSeat | DropSeat | SwapSeats | Handicap | Remove | MakeHost | HostForNow | Start | Stop | Leave | Profile | Next | Break | Hold | Hint | TakeBack | React | Salt;
export type FromServer = Snapshot | Accepted | Done | Hinted | Refused | Pong | Pings | Reacted | Notice | Farewell;
export type GameName = "boom" | "kaboom" | "countdown";
export type Level = "random" | "easy" | "normal" | "expert";
export type CommonKind = "win" | "timeout" | "back" | "repetition" | "stopped" | "seat";
export type BoomKind = "deal" | "open" | "no-number" | "boom" | "pause" | "shelter" | "play" | "lead" | "resume" | "out" | "dead";
export type KaboomKind = "deal" | "ready" | "opener" | "play" | "flip" | "chance" | "pickup" | "clear" | "skip" | "reverse" | "out" | "left";
export type CountdownKind = "deal" | "discard" | "take" | "draw" | "reshuffle" | "countdown" | "blastoff" | "hand" | "reveal";
export type NewsKind = CommonKind | BoomKind | KaboomKind | CountdownKind;

/** Why the server closed a socket. The close reason is a sentence. */
export const Goodbye = { BAD_MESSAGE: 4400, WRONG_TOKEN: 4401, REMOVED: 4403, NO_TABLE: 4404, REPLACED: 4409, TOO_MANY: 4429 } as const;
