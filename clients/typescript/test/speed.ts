// Times the client against the bare generated stubs, for `make bench`. Reads JSON from standard
// input, and prints pairs of seconds for each kind of call.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import type { DescMethod } from "@bufbuild/protobuf";
import { Client, credentials } from "@grpc/grpc-js";

import { connect, MemoryService } from "../src/index.js";

const { address, queries, turns } = JSON.parse(readFileSync(0, "utf8"));
const memory = connect({ address, timeoutMs: 60_000 });
const channel = new Client(address, credentials.createInsecure());

function stub({ name, input, output }: DescMethod) {
  const write = (request: object) => Buffer.from(toBinary(input, create(input, request as never)));
  const read = (bytes: Buffer) => fromBinary(output, bytes);
  return (request: object) =>
    new Promise((resolve, reject) =>
      channel.makeUnaryRequest(`/${MemoryService.typeName}/${name}`, write, read, request, (error, reply) =>
        error ? reject(error) : resolve(reply),
      ),
    );
}

const bare = { addTurns: stub(MemoryService.method.addTurns), getContext: stub(MemoryService.method.getContext) };

async function seconds(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Each goes first half of the time. */
async function inTurn(times: number, time: (client: typeof bare | typeof memory, n: number) => Promise<number>) {
  const pairs = [];
  for (let n = 0; n < times; n++) {
    const [one, other] = n % 2 ? [bare, memory] : [memory, bare];
    const pair = [await time(one, n), await time(other, n)];
    pairs.push(n % 2 ? pair : pair.reverse());
  }
  return pairs;
}

const contexts = (maxTokens: number) =>
  inTurn(queries.length, (client, n) => {
    const userId = client === bare ? "bare" : "ours";
    return seconds(() => client.getContext({ userId, sessionId: "0", query: queries[n], maxTokens }));
  });

const adds = (size: number, times: number) =>
  inTurn(times, async (client) => {
    const request = { userId: "typescript", sessionId: "s", turns: turns.slice(0, size) };
    const taken = await seconds(() => client.addTurns(request));
    await memory.deleteUser({ userId: request.userId });
    await setTimeout(2000 * taken); // for the background to notice
    return taken;
  });

console.log(
  JSON.stringify({
    "`getContext`, 2,000 tokens": await contexts(2000),
    "`getContext`, 100,000 tokens": await contexts(100_000),
    "`addTurns`, 1 turn": await adds(1, 600),
    "`addTurns`, 1,000 turns": await adds(1000, 10),
  }),
);
memory.close();
channel.close();
