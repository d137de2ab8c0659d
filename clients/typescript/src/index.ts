import { randomBytes } from "node:crypto";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";

import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import type { DescMessage, DescMethod, DescService, MessageInitShape, MessageShape } from "@bufbuild/protobuf";
import { Client, credentials, Metadata } from "@grpc/grpc-js";
import type { ChannelCredentials, ServiceError } from "@grpc/grpc-js";

import { KnowledgeService, MemoryService } from "./generated/memory/v1/memory_pb.js";

export * from "./generated/memory/v1/memory_pb.js";

export interface Options {
  /** Default: $MEMORY_SERVICE_ADDRESS, or 127.0.0.1:50051. */
  address?: string;
  /** Default: $MEMORY_SERVICE_KEY. */
  key?: string;
  /** For TLS, from `credentials.createSsl`. */
  credentials?: ChannelCredentials;
  /** For each call. Default: 10 seconds. */
  timeoutMs?: number;
}

type CallOptions = Pick<Options, "timeoutMs">;
type Many<T> = Iterable<T> | AsyncIterable<T>;
type Method<Kind, In extends DescMessage, Out extends DescMessage> = Kind extends "server_streaming"
  ? (request: MessageInitShape<In>, options?: CallOptions) => AsyncIterable<MessageShape<Out>>
  : (
      request: Kind extends "client_streaming" ? Many<MessageInitShape<In>> : MessageInitShape<In>,
      options?: CallOptions,
    ) => Promise<MessageShape<Out>>;
type Methods<S extends DescService> = {
  [K in keyof S["method"]]: Method<S["method"][K]["methodKind"], S["method"][K]["input"], S["method"][K]["output"]>;
};

/** Every call of both services. A failed call rejects with a `ServiceError`. */
export type Memory = Methods<typeof MemoryService> & Methods<typeof KnowledgeService> & Disposable & { close(): void };

const retryPolicy = {
  maxAttempts: 5,
  initialBackoff: "0.2s",
  maxBackoff: "2s",
  backoffMultiplier: 2,
  retryableStatusCodes: ["UNAVAILABLE", "RESOURCE_EXHAUSTED"],
};

export function connect(options: Options = {}): Memory {
  const { MEMORY_SERVICE_ADDRESS, MEMORY_SERVICE_KEY } = process.env;
  const address = options.address ?? (MEMORY_SERVICE_ADDRESS || "127.0.0.1:50051");
  const client = new Client(address, options.credentials ?? credentials.createInsecure(), {
    "grpc.service_config": JSON.stringify({ methodConfig: [{ name: [{}], retryPolicy }] }),
    "grpc.per_rpc_retry_buffer_size": 20 * 2 ** 20,
    "grpc.max_receive_message_length": 64 * 2 ** 20,
    "grpc.initial_reconnect_backoff_ms": 100,
    "grpc.max_reconnect_backoff_ms": 1000,
  });
  const metadata = new Metadata();
  const key = options.key ?? MEMORY_SERVICE_KEY;
  if (key) metadata.set("authorization", `Bearer ${key.trim()}`);

  const methods = [...MemoryService.methods, ...KnowledgeService.methods].map((method) => [
    method.localName,
    (request: unknown, own?: CallOptions) =>
      call(client, method, request, metadata, own?.timeoutMs ?? options.timeoutMs ?? 10_000),
  ]);
  const memory = Object.fromEntries(methods) as Memory;
  const { addTurns } = memory;
  // With ids, a retry stores nothing twice.
  memory.addTurns = (request, own) => {
    const turns = request.turns?.map((turn) => ({ ...turn, id: turn.id || randomBytes(10).toString("hex") }));
    return addTurns({ ...request, turns } as typeof request, own);
  };
  memory.close = memory[Symbol.dispose] = () => client.close();
  return memory;
}

function call(client: Client, method: DescMethod, request: any, metadata: Metadata, timeoutMs: number) {
  const path = `/${method.parent.typeName}/${method.name}`;
  const write = (message: object) => Buffer.from(toBinary(method.input, create(method.input, message as any)));
  const read = (bytes: Buffer) => fromBinary(method.output, bytes);
  const options = { deadline: Date.now() + timeoutMs };
  if (method.methodKind === "server_streaming") {
    return client.makeServerStreamRequest(path, write, read, request, metadata, options);
  }
  return new Promise((resolve, reject) => {
    const settle = (error: ServiceError | null, reply?: unknown) => (error ? reject(error) : resolve(reply));
    if (method.methodKind === "unary") {
      client.makeUnaryRequest(path, write, read, request, metadata, options, settle);
      return;
    }
    const stream = client.makeClientStreamRequest(path, write, read, metadata, options, settle);
    pipeline(request, stream as Writable).catch((error) => {
      reject(error);
      stream.cancel();
    });
  });
}
