type Roster = Replies["Roster"];

/** A column besides the name that a form may use. */
type ExtraColumn = "ref" | "group" | "table";

/** The query of `POST /rosters`, which overrides the server's guesses. */
type RosterOverrides = Partial<
  Record<ExtraColumn | "name" | "each" | "everyone" | "heading" | "sheet" | "encoding", string>
>;

/** All that the user entered and chose, as plain data for the tab to store. */
interface GuestDraft {
  text: string;
  /** A file is read in place of the text. */
  file?: { name: string; base64: string };
  /** The guests of a saved set-up are used as they are, in place of both. */
  saved?: { name: string; guests: Roster["guests"] };
  overrides: RosterOverrides;
  /** The keys of the rows that the user has unticked. */
  excluded: string[];
  confirmed: boolean;
}

/** What a form asks of its guest list. */
interface GuestListOptions {
  /** The list's place in the request's body. */
  pointer: string;
  extraColumns: ExtraColumn[];
  countError(count: number): string | undefined;
  mayBeEmpty?(): boolean;
}
