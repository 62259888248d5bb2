// What a game gives a set-up form. The form calls `fields` and `estimate` again after every change.

type Rules = Record<string, unknown>;

/** A game's part of the form. The tab stores it, with whatever the game adds. */
interface GameDraft {
  /** These are the rules as the user set them, so a choice comes back when its constraint goes. */
  rules: Rules;
  /** Each ranking includes its unticked values, which keep their places. */
  ranks: Record<string, unknown[]>;
}

/** How the rules that are set limit the other options. */
interface RuleConstraints {
  /** For each option, the values that it must have. */
  required?: Record<string, unknown[]>;
  /** For each option, the values that it cannot have. */
  excluded?: Record<string, unknown[]>;
  /** The options that would make no difference. */
  irrelevant?: string[];
}

/** The number of tables and of players at each, as far as they are known, and the prices of a party's `places`. */
type Headcount = { players?: number; tables?: number; places?: { value?: string }[] };
type PlannedGame = Headcount & { rules: Rules };

interface GameSetup<Own extends string = never, Added = unknown> {
  /** Returns fields that edit the draft in place. Each has the `data-pointer` of its part of the body. */
  fields(draft: GameDraft & Added, rulebook: Rulebook<Own>): Child;
  /** Shows how long play will take. `game` has the rules and the headcount, once the guest list can be used. */
  estimate?(draft: GameDraft & Added, rulebook: Rulebook<Own>, redraw: () => void, game?: PlannedGame): Child;
  constraints?(rules: Rules): RuleConstraints;
  /** Returns the game's own part of `POST /games`, which the server checks. */
  body(draft: GameDraft & Added): object;
  /** Puts a validation error from the server into the form's terms, if its own words would not help a host. */
  reword?(fault: Fault, draft: GameDraft & Added, players: number): Fault | undefined;
  /** Names what the game is played with, if the host may choose real ones. */
  pieces?(): string;
  /** Lists what a timer may do when a turn's time is up, the default first. Without it the game has no timer. */
  timeouts?(): { value: string; name: string }[];
  /** Gives the game a tab of its own on the front page, where the form starts from `defaults`. */
  tab?(): { name: string; hint: string; defaults: { lobby: boolean; timer: { seconds: string } } };
  /** Returns the picture and the line beside the form, for the first game or one with its own tab. */
  welcome?(): { emblem: Element; tagline: string };
}
