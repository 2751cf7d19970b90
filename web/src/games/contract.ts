/**
 * What a game's folder gives the shell, and what the shell gives its screen.
 * A game imports this file and `ui/`, never `shell/` or another game.
 */
import type { ComponentType } from "preact";

/** A game's wire types. Its generated `wire.ts` exports one of these as `Wire`. */
export interface GameWire {
  options: object;
  catalogue: unknown;
  view: unknown;
  action: unknown;
  event: unknown;
  document: unknown;
  queries: object;
}

type Queries<W extends GameWire> = W["queries"];
type Params<Q> = Q extends { params: infer P } ? P : never;
type Result<Q> = Q extends { result: infer R } ? R : never;

export interface Player {
  seat: number;
  name: string;
  /** The level of the bot that plays this seat now. */
  bot: string | null;
  connected: boolean;
}

export interface Outcome {
  winners: number[];
  reason: string;
  rounds: number;
}

export interface Logged<Event> {
  seq: number;
  event: Event;
}

/** Small things that outlast a table, such as medals. The personal link carries them along. */
export interface Keepsakes {
  get(key: string): string | undefined;
  set(key: string, value: string): void;
  keys(): string[];
}

/** Full addresses, which a friend can open. */
export interface Links {
  /** One of the game's `pages`. */
  page(name: string, rest?: string): string;
  table(code: string): string;
  /** Offers a new table with these options. */
  newTable(options: object): string;
}

/** Rejects with an `Error` whose message a player can read. */
export type Ask<W extends GameWire> = <Name extends keyof Queries<W> & string>(
  name: Name,
  params: Params<Queries<W>[Name]>,
) => Promise<Result<Queries<W>[Name]>>;

/** What a game has at hand with or without a table. */
export interface Kit<W extends GameWire> {
  /** Asks one of the queries that need no table. */
  queryGame: Ask<W>;
  keepsakes: Keepsakes;
  links: Links;
}

export interface ScreenProps<W extends GameWire> extends Kit<W> {
  /** The table's code: stable for one match. */
  code: string;
  view: W["view"];
  /** What this seat may do now, without the actions that the view offers as forms. */
  actions: W["action"][];
  /** Null for a spectator. In a game with secrets, the screen is mounted anew when the seat changes. */
  seat: number | null;
  players: Player[];
  activeSeats: number[];
  /** On a shared device, the seat to which it must be passed before play can go on. */
  passTo?: number;
  seq: number;
  /** All that this seat has seen happen, oldest first. Animate entries that arrive after mounting. */
  log: Logged<W["event"]>[];
  outcome: Outcome | null;
  /** Whether the host has stopped the game, which then has no outcome. */
  ended: boolean;
  /** "tv" is the shared screen: large, public, never touched. "replay" steps through a finished match. */
  mode: "play" | "tv" | "replay";
  /** True while a move is on its way or the connection is down. */
  busy: boolean;
  /** Resolves to true once the move is stored and the new view is in. The shell shows a refusal. */
  act(action: W["action"]): Promise<boolean>;
  query: Ask<W>;
  /** The seat's private notes: null until first saved. They update at once and are saved soon after. */
  document: W["document"] | null;
  saveDocument(document: W["document"]): void;
  /** The address of a picture that the view names. */
  assetUrl(name: string): string;
  /** After the end: the same players and options at a new table. Null resets an option. */
  playAgain(changes?: { [Key in keyof W["options"]]?: W["options"][Key] | null }): void;
  /** Goes back to just after this move. Only the host has it, and only under `serve --watch`. */
  rewind?(seq: number): void;
}

export interface OptionsProps<W extends GameWire> extends Kit<W> {
  catalogue: W["catalogue"];
  /** Only what differs from the defaults needs to be here. */
  options: Partial<W["options"]>;
  onChange(options: Partial<W["options"]>): void;
  /** Says why no table can start with what the form shows, or with null, that one can again. */
  onFault(reason: string | null): void;
  /** Whether one person will play, with no bot and no lobby. */
  solo: boolean;
  /** In a lobby, that of the `Cover`. It stands for an upload, which a lobby hands back empty. */
  preview?: unknown;
}

/** A page of the game's own, which needs no table. It fills the window below a slim bar. */
export interface PageProps<W extends GameWire> extends Kit<W> {
  /** What follows the page's name in its address. */
  rest: string;
  catalogue: W["catalogue"];
  /** JSON that stays on this device. Saving null removes it. */
  stash: { load(key: string): unknown; save(key: string, value: unknown): void };
}

/** A table that starts without a lobby: the player, then these bots. */
export interface Preset<W extends GameWire> {
  options: Partial<W["options"]>;
  bots: string[];
}

/** One tip of the guided first game. The shell shows them in order. */
export interface Lesson<W extends GameWire> {
  title: string;
  text: string;
  /** Lights up the element whose `data-lesson` attribute has this value. */
  target?: string;
  /** The tip stays hidden until this holds. */
  when?(screen: ScreenProps<W>): boolean;
  /** The tip goes by itself once this holds. Without it, the tip has a Next button. */
  until?(screen: ScreenProps<W>): boolean;
}

/** The default export of a game's `index.ts`, loaded on demand. */
export interface GameModule<W extends GameWire> {
  /**
   * Fills the window below the shell's bar, and scrolls inside itself if it must. Players can point
   * at an element that has `data-place` (the same on every device) and `data-place-name`.
   */
  Screen: ComponentType<ScreenProps<W>>;
  Options: ComponentType<OptionsProps<W>>;
  /** The rules sheet, with our rulings marked. In a lobby, `preview` is that of the `Cover`. */
  Rules: ComponentType<{ view: W["view"] | null; preview?: unknown }>;
  pages?: Record<string, { title: string; Page: ComponentType<PageProps<W>> }>;
  /**
   * A sentence for the log and for screen readers, or null to leave the event out.
   * `you` is the reader's seat, if the reader is playing.
   */
  describe(
    event: W["event"],
    players: Player[],
    view: W["view"],
    you: number | null,
  ): string | null;
  /** Whether a shared device needs a curtain before this view. By default: if the game has secrets. */
  needsCurtain?(view: W["view"]): boolean;
  /** The bots that fill a table when someone plays without friends. */
  soloBots: string[];
  /** Lets someone who plays without friends ask for more bots, up to this many. */
  mostBots?: number;
  tutorial: Preset<W> & { lessons: Lesson<W>[] };
}

/** The default export of a game's `card.tsx`. The home page loads these, so they stay small. */
export interface GameCard {
  /** The game's id on the server. Its screens sit inside `data-game="<id>"`, which its theme styles. */
  id: string;
  /** Its place on the home page. */
  order: number;
  tagline: string;
  /** Such as "1–4 players" and "30 min". */
  facts: string[];
  /** A table's own title, from its labels, where that is not simply the game's. */
  tableTitle?(labels: string[]): string | undefined;
  /** Those of the module's `pages` to offer on the game's card. */
  links?(keepsakes: Keepsakes): { label: string; page: string }[];
  /** Who made the original game, for the credits. */
  credit: string;
  /** An illustration that fills a 16:10 box. */
  Cover: ComponentType;
  // biome-ignore lint/suspicious/noExplicitAny: each game has its own wire types, and the shell knows none
  load(): Promise<{ default: GameModule<any> }>;
}
