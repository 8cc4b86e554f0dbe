// The calls of Sources/SwotRules/Calls.
import type { StoredRecord } from "../device/database";
import type { Call } from "./module";
import type { NoteCalls } from "./notes";
import type { ProgressCalls } from "./progress";

export interface Languages {
  frontLanguage: string;
  backLanguage: string;
}

export interface StackFields extends Languages {
  title: string;
  description: string;
  tags: string[] | string;
  newPerDay: number;
  starter: string;
}

export interface Stack extends StackFields {
  id: string;
  tags: string[];
  cards: number;
  /** Cards at levels 1 to 7, then graduated ones. */
  levels: number[];
  notStarted: number;
  day: number;
  levelsDue: number[];
  left: number;
  done: number;
  minutes: number;
  started: boolean;
  moreNew: number;
  /** Someone else's stack that this one keeps in step with. Its text cannot be edited. */
  follows: string | null;
  bestMatch: number | null;
}

export interface CardText {
  front: string;
  back: string;
  /** Whether the sides are markup. */
  rich?: boolean;
  tags: string[] | string;
}

export interface Wording {
  side: "front" | "back";
  text: string;
}

export interface Card extends CardText {
  id: string;
  stack: string;
  tags: string[];
  level: number;
  isNew: boolean;
  deleted: boolean;
  suspended?: boolean;
  origin?: string;
  otherWordings: Wording[];
}

export interface LogEntry {
  id: string;
  at: string;
  what: "passed" | "missed" | "moved";
  from: number;
  to: number;
}

export interface Round extends Languages {
  title: string;
  card: Card | null;
  left: number;
  done: number;
  firstTime: number;
  graduated: number;
  lastTurn: string | null;
  tricky: Card[];
  moreNew: number;
}

export interface Today {
  due: Stack[];
  done: Stack[];
  cards: number;
  minutes: number;
  stacks: number;
  /** Whether there is any practice or course work. */
  hasStudied: boolean;
}

export type PasswordCheck = Record<"good" | "eight" | "fifteen" | "digit" | "capital" | "symbol", boolean>;

type OfStack<More = unknown> = { stack: string } & More;
type OfCard<More = unknown> = { card: string } & More;

export interface StudyCalls extends ProgressCalls, NoteCalls {
  open: Call<{ device: string | null }, string>;
  load: Call<{ records: StoredRecord[] }, null>;
  adopt: Call<{ records: StoredRecord[] }, null>;
  syncRequest: Call<object, { device: string; cursor: string | null; events: [] }>;
  syncReply: Call<{ cursor: string | null }, { again: boolean }>;
  outbox: Call<object, { unsent: number; fresh: number; rejected: string[]; cursor: string | null }>;
  dismissRejected: Call<object, null>;
  checkPassword: Call<{ password: string }, PasswordCheck>;

  stacks: Call<{ search?: string }, Stack[]>;
  stack: Call<OfStack, Stack & { calendar: number[][]; standardCalendar: boolean }>;
  addStack: Call<Partial<StackFields> & { cards?: CardText[] }, string>;
  editStack: Call<OfStack<{ fields: Partial<StackFields> }>, null>;
  deleteStack: Call<OfStack, null>;
  setCalendarDay: Call<OfStack<{ day: number; levels: number[] }>, null>;
  resetCalendar: Call<OfStack, null>;

  cards: Call<
    OfStack<{ limit: number; search?: string; level?: number | null }>,
    { items: (Card & { index: number })[]; total: number }
  >;
  card: Call<OfCard, Card & { log: LogEntry[] }>;
  addCards: Call<OfStack<{ cards: CardText[] }>, null>;
  editCard: Call<OfCard<CardText & { was: CardText }>, null>;
  deleteCard: Call<OfCard, null>;
  restoreCard: Call<OfCard, null>;
  reorderCard: Call<OfCard<{ index: number }>, null>;
  moveCard: Call<OfCard<{ level: number }>, null>;
  chooseWording: Call<OfCard<{ wording: Wording; use: boolean }>, null>;

  today: Call<object, Today>;
  round: Call<OfStack, Round>;
  answer: Call<OfCard<{ rating: "again" | "good" }>, null>;
  skip: Call<OfCard, null>;
  undo: Call<OfStack, null>;
  moreNewCards: Call<OfStack, null>;
}
