// What a game gives the table page: the default export of its table.js is a GameTable.
// `Own` names the fields that the game adds to the API's replies. No other code can read them.

type Rulebook<Own extends string = never> = Part<Replies["Rulebook"], Own>;

/** The state of the page. It is one object for as long as the page is open, and is always up to date. */
interface Table<Own extends string = never> {
  id: string;
  path: string;
  about: About;
  rulebook: Rulebook<Own>;
  game: Part<Replies["Game"], Own> & Pick<Replies["Game"], "turn">;
  results: Omit<Part<Replies["Results"], Own>, "players"> & { players: Part<Replies["PlayerRecord"], Own>[] };
  /** The latest 50 at most, oldest first. */
  events: GameEvent[];
  /** A host who plays has two tokens, and `token` is the host's. */
  me: { host: boolean; organiser?: boolean; seat?: number; token?: string; seatToken?: string };
  /** This visitor has made a move, and its outcome is not shown yet. */
  busy: boolean;
  /** The page has lost touch with the server, so what it shows may be out of date. */
  offline: boolean;
  /** Holds the moves of a real table until the server has them. */
  outbox: Outbox;
  /** Sends a move, and shows any refusal. Resolves to true once the page shows the move. */
  move(route: string, body: object, options?: MoveOptions): Promise<boolean>;
  /** Draws the controls and the open dialogs again, after state of their own has changed. */
  redraw(): void;
  /** Does the same for the game's `board`. */
  redrawBoard(): void;
}

interface MoveOptions {
  method?: string;
  /** The default is `me.token`. */
  token?: string;
  /** If others have moved first, and this says that the move still means the same, it is sent again. */
  stillValid?(): boolean;
}

interface GameTable<Own extends string = never> {
  board(table: Table<Own>): Board<Own>;
  /** Is called once. The function that it returns is called for every redraw. */
  controls(table: Table<Own>): () => Controls;
  /** Lists what the host may do now, besides what every game has. A gap in the list is skipped. */
  hostActions?(table: Table<Own>): (HostAction | false | null | undefined)[];
  seatLimits?(table: Table<Own>): SeatLimits;
  wording?(table: Table<Own>): Wording;
  corrections?: Corrections<Own>;
  /** Each seat sees something of its own, so a host who plays reads the table with their seat's token. */
  hasSecrets?: boolean;
}

/** What everybody sees. An element whose content may be long has the class `frame`, and is made to fit. */
interface Board<Own extends string = never> {
  /** Says how far the game has come, or how it ended. */
  caption: Child;
  /** Is shown only while the game is playing. */
  headline: string;
  /** Says what this visitor must still do at the real table, or must know. */
  reminder?: Child;
  scene: Child;
  panels?: Child;
  /** The winners of the whole game, best first, each with a title of a word or two. */
  winners: { seat: number; title: string }[];
  /** After the winners, the final standings are ordered by the first column, then by the second, and so on. */
  columns: Column<Own>[];
  /** These are listed with the house rules. */
  facts?: { term: string; text: string }[];
  /** If this is given, a seat that is away and has never played is left out of the standings. */
  playedSeats?: number[];
}

interface Column<Own extends string = never> {
  heading: Child;
  score(player: Table<Own>["results"]["players"][number]): number;
  /** The default is the score. */
  cell?(player: Table<Own>["results"]["players"][number]): Child;
}

/** The panel goes under the scene, and the buttons are kept on screen. */
/** `layout` is a class for the stage, while it has these controls. */
type Controls = { panel?: Child; buttons: Child; layout?: string };

type HostAction = { label: string; inMenu?: boolean; run(): unknown };

/** What the game would refuse now, and the page therefore does not offer. */
interface SeatLimits {
  noJoining?: boolean;
  noOrdering?: boolean;
  noAbsence?: boolean;
  /** These seats are away, but have been at the table, and so do not wait for the host to bring them in. */
  sittingOut?: number[];
  /** While play is under way the order cannot change, and the listed seats cannot change hands. */
  locked?: { claiming: number[]; hint: string; orderHint: string; claimHint(name: string): string };
}

/** The game's own sentences for the shared parts of the page. */
interface Wording {
  /** The name of the link to the results' file. */
  sheet?: string;
  /** Says what a seat's link is good for, if that is more than watching. */
  seatLink?: string | false;
  /** Is asked before a seat is marked away, if that would cost it something. */
  awayQuestion?(seat: number): string | false;
  /** Is shown before the host ends the game. */
  endWarning?: string | false | null;
  /** Describes the countdown. `time` is missing while the timer does not run. */
  timer?(time?: string): string;
}

/** How the host corrects a move at a real table. */
interface Corrections<Own extends string = never> {
  eventType: string;
  /** Shows what fell, according to a move or a correction. */
  picture(event: GameEvent): Child;
  /** Lets the host change what `event` recorded. If `body` gives nothing, the next `view` says why. */
  editor(table: Table<Own>, event: GameEvent, onEnter: () => void): { view(): Child; body(): object | undefined };
  /** Describes what a correction would change. */
  effect(correction: GameEvent, table: Table<Own>): Child;
}

/** The table as the page's own modules see it, with its game's part. */
type TablePage = Table & { ui: GameTable };
