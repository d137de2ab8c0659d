// Needs a running service that has keys. `make test-slow` starts one.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { after, test } from "node:test";

import { status } from "@grpc/grpc-js";

import { connect, Format, Source } from "../src/index.js";

const memory = connect();
after(() => memory.close());

test("what was said comes back in a new session", async () => {
  const userId = randomUUID();
  const turns = [{ role: "user", content: "I am allergic to sesame." }];
  const { turnIds } = await memory.addTurns({ userId, sessionId: "monday", turns });
  const context = await memory.getContext({ userId, query: "晚饭吃什么？", format: Format.MESSAGES });
  assert.deepEqual(
    context.items.map((item) => [item.source, item.turnId]),
    [[Source.FACT, turnIds[0]]],
  );
  assert.match(context.messages[0].content, /sesame[^]*晚饭吃什么？$/);
  assert.deepEqual(turns, [{ role: "user", content: "I am allergic to sesame." }]);
});

test("documents are put and found", async () => {
  const collection = randomUUID();
  await memory.putDocument({ collection, document: { id: "d", text: "Returns take 30 days." } });
  const { hits } = await memory.searchDocuments({ collections: [collection], query: "returns" });
  assert.equal(hits[0].documentId, "d");
});

test("a user streams out and in", async () => {
  const [from, to] = [randomUUID(), randomUUID()];
  await memory.addTurns({ userId: from, sessionId: "s", turns: [{ role: "user", content: "Hello." }] });
  async function* renamed() {
    for await (const { records } of memory.exportUser({ userId: from })) yield { userId: to, records };
  }
  assert.equal((await memory.importUser(renamed())).recordCount, 1n);
  const [original, copy] = await Promise.all([from, to].map((userId) => memory.listTurns({ userId, sessionId: "s" })));
  assert.deepEqual(copy, original);
});

test("errors carry their code and cure", async () => {
  await assert.rejects(memory.getContext({}), { code: status.INVALID_ARGUMENT, details: /user_id is empty/ });
  await assert.rejects(memory.importUser([{}]), { code: status.INVALID_ARGUMENT });
  await assert.rejects(memory.getInfo({}, { timeoutMs: 0 }), { code: status.DEADLINE_EXCEEDED });
  using stranger = connect({ key: "" });
  await assert.rejects(stranger.getInfo({}), { code: status.UNAUTHENTICATED });
});
