// scripts/build.js makes these modules from the list in index.js.

/** One game's part of one page. `styles` is the name of its bundled style sheet. */
type GamePart<Ui> = { ui: Ui; styles: string };

declare module "#games/setup" {
  const parts: Record<string, GamePart<GameSetup>>;
  export default parts;
}

declare module "#games/table" {
  const parts: Record<string, GamePart<GameTable>>;
  export default parts;
}
