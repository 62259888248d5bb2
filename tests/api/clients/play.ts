// Plays through openapi-fetch, with the types that openapi-typescript makes, at the address in its argument.

import createClient from "openapi-fetch";
import type { components, paths } from "./jinhua.js";

declare const process: { argv: string[] };

const api = createClient<paths>({ baseUrl: process.argv[2] });

const at = (id: string, token?: string) => ({
  params: { path: { id } },
  headers: token ? { Authorization: `Bearer ${token}` } : {},
});

async function ok<Data>(request: Promise<{ data?: Data; error?: unknown }>) {
  const { data, error } = await request;
  if (!data) throw new Error(JSON.stringify(error));
  return data;
}

/** Only the repeat of a creation can lack the tokens. */
async function created<Data extends object>(request: Promise<{ data?: Data; error?: unknown }>) {
  return (await ok(request)) as Extract<Data, { tokens: unknown }>;
}

function expect<Value>(actual: Value, expected: Value) {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`${got} is not ${wanted}`);
}

const sum = (counts: (number | undefined)[]) => counts.reduce((total: number, count) => total + (count ?? 0), 0);

async function playBoBing() {
  const { id, rules } = await ok(api.POST("/games", { body: { players: ["Ann", "小明"], seed: "中秋" } }));
  expect<typeof rules.preset>(rules.preset, "classic");
  const rolled = await ok(api.POST("/games/{id}/roll", at(id)));
  expect(rolled.dice, [2, 1, 2, 4, 2, 6]);
  // A roll has no `away`, and its type must allow for that.
  expect<components["schemas"]["Event"]["away"]>(rolled.away, undefined);
  await ok(api.PATCH("/games/{id}/players/{seat}", { params: { path: { id, seat: 1 } }, body: { name: "Anne" } }));
  await ok(api.POST("/games/{id}/autoplay", at(id)));
  const { players } = await ok(api.GET("/games/{id}/results", at(id)));
  expect([players[0].name, sum(players.map((player) => player.total))], ["Anne", 63]);
  expect((await api.POST("/games/{id}/roll", at(id))).error?.code, "game_over");
}

async function playSanZhang() {
  const { id, tokens } = await created(api.POST("/games", { body: { game: "sanzhang", players: 2, seed: "中秋" } }));
  const first = at(id, tokens.seats[0].token);
  expect((await ok(api.POST("/games/{id}/deal", first))).pot, 20);
  expect((await ok(api.POST("/games/{id}/act", { ...first, body: { action: "fold" } }))).winners, [2]);
}

async function playAParty() {
  const upload = { body: "姓名,工号\n陈大川,01\n林小禾,02\n王五,03\n赵六,04", bodySerializer: String };
  const roster = await ok(api.POST("/rosters", { ...upload, headers: { "Content-Type": "application/octet-stream" } }));
  const guests = roster.guests.map(({ name, ref }) => ({ name, ref: ref ?? undefined }));
  await ok(api.POST("/plan", { body: { guests } }));
  const { id, tokens } = await created(api.POST("/parties", { body: { guests, table_size: 2 } }));
  const organiser = at(id, tokens.organiser);
  for (const { game, host } of tokens.tables) await ok(api.POST("/games/{id}/autoplay", at(game, host)));
  expect((await ok(api.POST("/parties/{id}/end", organiser))).all_final, true);
  await ok(api.POST("/parties/{id}/collect", { ...organiser, body: { ref: "02" } }));
  const results = await ok(api.GET("/parties/{id}/results", organiser));
  expect(sum(results.guests.flatMap((guest) => Object.values(guest.prizes))), 2 * 63);
  expect(results.guests.find((guest) => guest.collected_at)?.name, "林小禾");
  const workbook = await ok(api.GET("/parties/{id}/results.xlsx", { ...organiser, parseAs: "blob" }));
  expect(await workbook.slice(0, 2).text(), "PK");
}

async function playACampaign() {
  const body = { seed: "中秋", rolls_per_day: 50, prizes: { yixiu: 1 } };
  const { id, tokens } = await created(api.POST("/campaigns", { body }));
  const [operator, counter] = [at(id, tokens.operator), at(id, tokens.counter)];
  let voucher: string | null | undefined;
  while (!voucher) {
    const { prize } = await ok(api.POST("/campaigns/{id}/roll", { ...operator, body: { player: "a", name: "Ann" } }));
    voucher = prize?.voucher;
  }
  const redemption = { ...counter, body: { voucher } };
  await ok(api.POST("/campaigns/{id}/redeem", redemption));
  expect((await api.POST("/campaigns/{id}/redeem", redemption)).error?.code, "already_redeemed");
  await ok(api.POST("/campaigns/{id}/end", { ...operator, body: { force: true } }));
  const { final, players } = await ok(api.GET("/campaigns/{id}/results", at(id)));
  expect([final, ...players.map((player) => player.name)], [true, "Ann"]);
}

for (const play of [playBoBing, playSanZhang, playAParty, playACampaign]) await play();
console.log("Played.");
