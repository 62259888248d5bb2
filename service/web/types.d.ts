// The API's replies, from openapi.yaml, and the types that JSDoc cannot write well.

import type { components } from "#openapi";

export type Replies = components["schemas"];
export type GameEvent = Replies["Event"];
export type View = Replies["View"];

/** The fields of a reply that every game has, and those named in `Own`. */
export type Part<Reply, Own extends string = never> = Required<
  Pick<Reply, { [Key in keyof Reply]-?: undefined extends Reply[Key] ? Key & Own : Key }[keyof Reply]>
>;

export type Child = Node | string | number | false | null | undefined | Child[];

export type Words = Record<string, readonly [english: string, chinese: string]>;

type Blanks<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Blanks<Rest> : never;
type Values<Text> = [Blanks<Text>] extends [never] ? [values?: object] : [values: Record<Blanks<Text>, unknown>];

/** A word that is not there, or a blank without its value, does not compile. */
export type Translator<Own extends Words> = <Word extends keyof Own>(
  word: Word,
  ...values: Values<Own[Word][number]>
) => string;
