/** What every set-up form holds. The tab stores it, so that Back finds the form as it was. */
interface SetupDraft {
  title: string;
  source: string;
  timer: { seconds: string; action?: string };
  guests: GuestDraft;
  game: string;
  games: Record<string, GameDraft>;
}

/** What differs between the page that sets up a table and the one that sets up a party. */
interface SetupPage {
  t(word: "heading" | "title" | "submit" | "submitting" | "created" | "unanswered"): string;
  guide: "table" | "party";
  draftKey: string;
  draft: SetupDraft;
  list: import("../guests/list.js").GuestList;
  /** Returns the panel that comes first, for those who need not fill in the form. */
  shortcut(): Child;
  /** Returns what is shown beside the form. */
  intro(): Child;
  fields(): Child;
  /** The route that the form posts to. */
  path: string;
  body(): object;
  /** Stores the host's token, and returns the link by which they go on. */
  onCreated(created: object): string;
}
