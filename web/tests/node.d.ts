// The little of Node that the tests use.
declare module "node:test" {
  export interface Clock {
    enable(options: { apis: string[] }): void;
    tick(milliseconds: number): void;
  }
  export function test(name: string, run: (context: { mock: { timers: Clock } }) => unknown): void;
}

declare module "node:assert/strict" {
  export function equal<Value>(actual: Value, expected: Value): void;
  export function deepEqual<Value>(actual: Value, expected: Value): void;
  export function ok(value: unknown): void;
  export function rejects(promise: Promise<unknown>, message: RegExp): Promise<void>;
}
