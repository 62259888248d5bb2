import assert from "node:assert/strict";
import { test } from "node:test";
import { sseParser } from "../../service/web/live/sse.js";

const bytes = (text) => new TextEncoder().encode(text);

test("only data makes a message", () => {
  assert.deepEqual(sseParser()(bytes("retry: 1000\n\n: heartbeat\n\nid: 0\n\nid: 1\ndata: a\n\n")), ["a"]);
});

test("a message that was cut off is never given", () => {
  assert.deepEqual(sseParser()(bytes("data: a\n\ndata: b\n")), ["a"]);
});

for (const end of ["\n", "\r\n", "\r"]) {
  test(`chunks may break anywhere, in a character or in ${JSON.stringify(end)}`, () => {
    const stream = bytes("data: 状元\u2028🎲\ndata:  data: b\n\n: heartbeat\n\ndata:c\n\n".replaceAll("\n", end));
    for (let one = 0; one <= stream.length; one++) {
      for (let other = one; other <= stream.length; other++) {
        const chunks = [stream.slice(0, one), stream.slice(one, other), stream.slice(other)];
        assert.deepEqual(chunks.flatMap(sseParser()), ["状元\u2028🎲\n data: b", "c"]);
      }
    }
  });
}
