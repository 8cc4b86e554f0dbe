export type NoteCalls = Record<never, never>;
