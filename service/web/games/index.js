// The games that the pages can show. Each has a folder here, as setup.d.ts and table.d.ts describe.

export const GAMES = ["bobing", "zhajinhua", "playoff", "sanzhang"];
