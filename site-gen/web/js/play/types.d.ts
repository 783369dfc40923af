// What the shell and a game tell each other. Only the type checker reads this file.

import type { Par, Verified } from "../save/types.js";

export type { Par };

/** A play module's exports, which are the same for every game. */
export type Engine = typeof import("../../wasm/play.js");
export type Live = import("../../wasm/play.js").Live;
export type Playback = import("../../wasm/play.js").Playback;

/** What every game's frame holds. */
export interface Moment<Scenery = any> {
  /** What never moves. It is the same object for a whole run. */
  board: Scenery;
  tick: number;
  timeMs: number;
  /** The length of the next tick. */
  tickMs: number;
  progress: number;
  over: boolean;
  crashed: boolean;
  /** How much of the time between this tick and the next has passed, from 0 to 1. */
  alpha: number;
}

export interface Picture<Frame> {
  now: number;
  /** Reduced motion. */
  calm: boolean;
  dark: boolean;
  skin: any;
  player: Frame;
  /** The rival's comes first. Among several, each has a name. */
  ghosts: { frame: Frame; name: string }[];
}

/** One reading above the board. `level`, from 0 to 1, draws a timer bar. */
export type Gauge = [label: string, text: string, level?: number];

/** Something to celebrate or mourn. `at` is a place on the canvas, from 0 to 1 each way. */
export interface Cue {
  kind: "point" | "bonus" | "slow" | "bump" | "crash" | "finish";
  at: [number, number];
  /** Milliseconds until the picture gets there. */
  after?: number;
  text?: string;
  /** Raises the sound, in steps of a scale. */
  pitch?: number;
}

export interface Buttons {
  press(button: number): void;
  release(button: number): void;
}

/** One game, as the shell sees it. */
export interface GameAdapter<Scenery = any, Frame extends Moment = any> {
  /** The spec that the game's own page opens on. One that ends in `/` takes a new seed for each run. */
  firstSpec: string;
  /** `spec` without its seed, or all of it where the seed is not the player's to choose. */
  unseeded(spec: string): string;
  /** Whether results are times over one distance. */
  isRace?: boolean;
  /** The buttons' names, in the order of the engine's numbers for them. */
  buttons: string[];
  /** The button for each `KeyboardEvent.code`. */
  keys: Record<string, number>;
  /** Whether a touch screen always shows the pad. */
  needsPad?: boolean;
  /** The names of the game's own switches in Settings. Each is off until the player says otherwise. */
  switches?: string[];
  /** Listens to touches, beyond those on the on-screen pad. */
  touch?(buttons: Buttons): void;
  /** Takes a move back, in a game that allows it. */
  undo?(): void;
  /** Handles keys and touches: by `clock/input.js`, or in a game that takes turns by `turns/`. */
  listen(app: App): void;
  board(scenery: Int32Array): Scenery;
  frame(view: Int32Array, moment: Moment<Scenery>): Frame;
  painter(ctx: CanvasRenderingContext2D): (picture: Picture<Frame>) => void;
  gauges(frame: Frame): Gauge[];
  /** What happened between two ticks in a row. */
  cues(frame: Frame, before: Frame): Cue[];
  /** The result that the run is already sure of, if it is sure of any. */
  banked?(frame: Frame): number;
  /** A line on the run that has just ended, in place of its extent. */
  recap?(frame: Frame): string;
  /** A result or a lead, without its unit. */
  format(result: number, board: Scenery): string;
  /** The game's part of `gameTest.state()`. */
  state(frame: Frame): object;
  /** Loads the game's own parts of the sheets. */
  menus(): Promise<Menus>;
}

/** What the sheets lend a game to build its picker from. */
export type PickerParts = typeof import("../sheets/modes.js").PICKER_PARTS;

export interface Menus {
  /** What to call a spec that is not a daily. */
  title(spec: string, app: App): Promise<string>;
  /** The spec of a board, from its name in the save less the game and version, if that tells it. */
  specOf(board: string): string | undefined;
  /** The contents of the sheet in which a mode is chosen. */
  picker(app: App, parts: PickerParts): Promise<Node[]>;
  /** Fills a square canvas with a small picture of a board. */
  thumbnail(ctx: CanvasRenderingContext2D, scenery: Int32Array, dark: boolean): void;
  /** Paints a skin for the picker, in a game that has skins. */
  portrait?(ctx: CanvasRenderingContext2D, skin: any): void;
  /** In a game whose boards a player can draw. */
  editing?: {
    /** The way into the editor from a board, if it can be edited. */
    offer(spec: string): { href: string; text: string } | undefined;
    /** The address that opens a link of the editor's own in a pasted text, if there is one. */
    addressIn(text: string): string | undefined;
    /** The name that its maker gave a board, or an empty string. */
    nameOf(spec: string): string;
    learnName(spec: string, name: string): void;
  };
}

/** A verified run, as the engine's `inspect` describes it. */
export interface Report extends Verified {
  verified: true;
  game: string;
  rules: number;
  spec: string;
  extent: number;
  ticks: number;
  timeMs: number;
  ending: "crashed" | "time-up" | "finished";
  /** Which try it was, if its code says. */
  attempt: number | null;
  /** Why its conduct has it listed apart, if it does. */
  apart: string | null;
  isPuzzle: boolean;
}

/** A run to race. `name` is for the player's eyes only. */
export interface Rival {
  report: Report;
  name: string;
  /** Further ghosts on the same board. */
  others?: Rival[];
  /** It is the player's best, which a better run replaces. */
  isOwnBest?: boolean;
}

/** What is on the board. */
export interface Round {
  spec: string;
  /** `spec` with its seed as the player typed it. */
  typed: string;
  board: string;
  day: string | null;
  /** Whether its seed was dealt for this run, and so neither typed nor used before. */
  isDealt: boolean;
  par: Par | null;
  rival: Rival | null;
  /** Settles once the save's rows for this board are known. */
  recalled: Promise<void>;
}

/** How a run ended, and what the save held before it. */
export interface Outcome {
  round: Round;
  report: Report;
  /** It beat an earlier best on this board. */
  isBest: boolean;
  /** The best on this board before it. */
  best?: import("../save/types.js").SavedRun;
  before: ReturnType<typeof import("../save/standing.js").achievements>;
}

/** How a run is being played, which its link will say. */
export interface Conduct {
  attempt: number;
  pauses: number;
  /** The real time by which the game's clock has fallen behind. */
  lostMs: number;
  scripted?: boolean;
  /** A game sets this when a hint is taken or a solution has been seen. */
  helped?: boolean;
  chosenSeed?: boolean;
  practice?: boolean;
}

/** All it takes to play a run again up to where it is. */
export interface SoFar {
  inputs: [tick: number, button: number, isDown: 0 | 1][];
  ticks: number;
  /** The UTC date on which it began. */
  on: string;
  conduct: Conduct;
}

/** A paused run, with where and when it was left. */
export interface Unfinished extends SoFar, Pick<Round, "spec" | "board" | "rival"> {
  page: string;
  at: number;
}

export interface InstallPrompt {
  prompt(): Promise<unknown>;
}

export type Phase = "idle" | "ready" | "thinking" | "playing" | "paused" | "counting" | "over" | "watching" | "locked";

/** A game on its page. */
export interface App {
  game: GameAdapter;
  /** For what every rules version does alike. `engineOf` gives the one that a round or a run needs. */
  engine: Engine;
  /** Loads the effects and the full result. It gives nothing if they can't be had. */
  loadEnding(app: App): Promise<{ finish(app: App, outcome: Outcome): Promise<void> } | undefined>;
  stage: ReturnType<typeof import("./stage.js").createStage>;
  session: ReturnType<typeof import("./session.js").createSession>;
  /** The spec that the player chose. Empty means the page's own, which on the daily page is always today's. */
  chosen: string;
  round: Round;
  /** The link of the run that has just ended. */
  link: string;
  /** Whether the player has sent their own ghost away. */
  isAlone?: boolean;
  celebrate?: (cues: Cue[]) => void;
  /** Settles if the browser offers to install the site. */
  installable?: Promise<InstallPrompt>;
  /** A result or a lead, without its unit. */
  format(result: number): string;
  /** The spec that the page opens on by itself. */
  ownSpec(): string;
  /** The spec of the next run. */
  wanted(): string;
  /** Whether a board can't be played just now. */
  isLocked(board: Pick<Round, "spec" | "day">): boolean;
  /** What the page's clocks say. */
  countdown(): string;
  /** Lays out afresh what the address asks for. */
  followAddress?(): Promise<void>;
  /** Hears of each run as it is saved. */
  ended?(report: Report): void;
  /** Whether the run on the board is a daily that began on its own date, which has since ended. */
  isOvertaken(): boolean;
  /** Chooses a board, lays it out and waits. */
  open(spec?: string): Promise<unknown>;
  /**
   * Lays out the board of some run, by the rules of `board` or else the rival's. Its seed is not chosen, so it
   * lasts only while there is cause.
   */
  visit(spec: string, rival?: Rival | null, board?: string): Promise<unknown>;
  /** Starts the next run, which keeps the rival and waits for the first input. */
  play(seed?: number): void;
  linkTo(report: Report): string;
  wearSkin(): Promise<void>;
}

export interface Config {
  /** Where this language's pages are, and where the whole site is, which names the save. */
  root: string;
  top: string;
  title: string;
  game: string;
  games: string[];
  /** What players call each game. */
  names: Record<string, string>;
  /** Each game's pages, from `root`. */
  routes: Record<string, { play: string; daily: string }>;
  verifyRoute: string;
  /** The rules versions of every game, oldest first. */
  versions: { game: string; rules: number; firstDay: string; module: string }[];
  /** The medals' names, lowest first. */
  medals: string[];
  daily: boolean;
  day: string | null;
  firstDay: string;
  lastDay: string;
  /** The engine's number for the day before this site's first daily. */
  dayZero: number;
  /** On an event's page and in a frame: a script whose `furnish` changes the app before it lays out a board. */
  venue?: string;
  /** `opens` and `closes` are in milliseconds since 1970. */
  event?: {
    spec: string;
    title: string;
    path: string;
    rulesDay: string;
    opens: number | null;
    closes: number | null;
    words: Record<string, string>;
  };
  /** Each game's frame, from `root`, and the owner's page for share links. */
  embed?: { routes: Record<string, string>; shareUrl: string | null };
  skin: { id: string } | null;
  words: Record<string, string>;
  data: Record<"levels" | "skins" | "facts" | "words", string>;
}
