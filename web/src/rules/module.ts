import { Refusal } from "../text/refusal";
import { fetchFile } from "../ui/fetchFile";
import { unicode } from "./unicode";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  call(requestLength: number): number;
  replyLength(): number;
}

/** A key and its JSON text, or null to delete it. docs/sync.md lists the keys. */
export type StoredRecord = [key: string, text: string | null];

/** What one call takes and gives. */
export interface Call<Args, Result> {
  args: Args;
  result: Result;
}

export type CallTable<Calls> = { [Name in keyof Calls]: Call<object, unknown> };

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** One WebAssembly build of SwotRules. `Calls` lists what it answers. */
export class RulesModule<Calls extends CallTable<Calls>> {
  private constructor(private readonly exports: Exports) {}

  static async load<Calls extends CallTable<Calls>>(address: string): Promise<RulesModule<Calls>> {
    const response = await fetchFile(address);
    const badFile = (): number => 8;
    const { instance } = await WebAssembly.instantiateStreaming(response, {
      swot: { ...unicode, randomBits: () => crypto.getRandomValues(new BigUint64Array(1))[0] },
      wasi_snapshot_preview1: {
        random_get: (start: number, length: number): number => {
          crypto.getRandomValues(new Uint8Array(exports.memory.buffer, start, length));
          return 0;
        },
        fd_write: badFile,
        fd_seek: badFile,
        fd_close: badFile,
      },
    });
    const exports = instance.exports as unknown as Exports;
    return new RulesModule(exports);
  }

  /** Throws a Refusal when the rules say no. */
  call<Name extends keyof Calls>(
    name: Name,
    args: Calls[Name]["args"],
    attachment: Uint8Array = new Uint8Array(),
  ): { result: Calls[Name]["result"]; save?: StoredRecord[] } {
    const { exports } = this;
    const time = { now: Date.now(), utcOffset: -new Date().getTimezoneOffset() };
    const request = encoder.encode(JSON.stringify({ call: name, ...time, ...args }));
    const start = exports.reserve(request.length + attachment.length) >>> 0;
    new Uint8Array(exports.memory.buffer).set(request, start);
    new Uint8Array(exports.memory.buffer).set(attachment, start + request.length);
    const replyStart = exports.call(request.length) >>> 0;
    const reply = JSON.parse(decoder.decode(new Uint8Array(exports.memory.buffer, replyStart, exports.replyLength())));
    if (reply.error) throw new Refusal(reply.error.code, reply.error.words);
    return reply;
  }
}

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** Something that is loaded once. Reading it suspends a component until it is there; a failure is tried again later. */
export function resource<Value>(load: () => Promise<Value>): () => Value {
  let state: { value: Value } | { thrown: unknown } | null = null;
  return () => {
    state ??= {
      thrown: load().then(
        (value) => {
          state = { value };
        },
        (error) => {
          state = { thrown: error };
          setTimeout(() => {
            state = null;
          }, 1000);
        },
      ),
    };
    if ("thrown" in state) throw state.thrown;
    return state.value;
  };
}
