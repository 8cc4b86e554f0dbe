// The calls of Sources/SwotRules/Calls.
import type { Call } from "./module";
import type { NoteCalls } from "./notes";
import type { ProgressCalls } from "./progress";

export interface Languages {
  frontLanguage: string;
  backLanguage: string;
}

export type Rating = "again" | "hard" | "good" | "easy";

export interface Plan {
  scheduler: "leitner" | "fsrs";
  /** A percentage. */
  retention: number;
  /** In seconds. */
  learningSteps: number[];
  relearningSteps: number[];
  reviewsPerDay: number;
  parameters?: number[] | null;
  exam?: string | null;
}

/** How a stack stands today. */
interface Pile extends Languages {
  left: number;
  done: number;
  moreNew: number;
  /** Cards whose next short step comes later today, and when the first does. */
  later: number;
  backAt: string | null;
  /** Cards that are due, but past the daily limit. */
  heldBack: number;
  /** Someone else's stack that this one keeps in step with. Its text cannot be edited. */
  follows: string | null;
}

export interface StackFields extends Languages {
  title: string;
  description: string;
  tags: string[] | string;
  newPerDay: number;
  starter: string;
  plan: Plan;
}

export interface Stack extends StackFields, Pile {
  id: string;
  tags: string[];
  cards: number;
  /** Cards at levels 1 to 7, then graduated ones. */
  levels: number[];
  /** Under FSRS, the cards that are new, being learnt, fresh and well known. */
  stages: number[];
  notStarted: number;
  shaky: number;
  suspended: number;
  /** Days until an exam that is not yet over. */
  examIn: number | null;
  day: number;
  levelsDue: number[];
  minutes: number;
  started: boolean;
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
  /** Its place in a stack's `stages`, once it has been studied under FSRS. */
  stage?: number;
  /** On how many days it was missed. */
  misses: number;
  isNew: boolean;
  deleted: boolean;
  suspended?: boolean;
  origin?: string;
  otherWordings: Wording[];
}

export interface ListedCard extends Card {
  index: number;
  dueIn: number | null;
}

export interface CardDetails extends Card {
  log: LogEntry[];
  dueIn: number | null;
  /** Recall is a percentage, stability is in seconds, and difficulty is from 1 to 10. */
  memory: { recall: number; stability: number; difficulty: number } | null;
}

export interface CardQuery {
  /** Every stack, if it is left out. */
  stack?: string;
  search?: string;
  tag?: string;
  level?: number;
  stage?: number;
  show?: "all" | "active" | "due" | "new" | "shaky" | "suspended";
  sort?: "order" | "front" | "due" | "added" | "misses";
  reversed?: boolean;
}

export type BulkChange =
  | { change: "suspend" | "unsuspend" | "delete" }
  | { change: "tag" | "untag"; tags: string }
  | { change: "move"; stack: string };

export interface LogEntry {
  id: string;
  at: string;
  what: "passed" | "missed" | "moved";
  from: number;
  to: number;
  rating: Rating | null;
  imported: boolean;
  /** Under FSRS, the seconds for which the card was put away. */
  wait: number | null;
}

export interface Round extends Pile {
  title: string;
  scheduler: Plan["scheduler"];
  card: Card | null;
  /** Under FSRS, the seconds until the card would come back after each rating. */
  waits: number[] | null;
  answers: number;
  /** How far the cards that are left have come, in thousandths of a card. */
  headway: number;
  firstTime: number;
  graduated: number;
  lastTurn: string | null;
  tricky: Card[];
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

export interface DayTask {
  kind: "cards" | "mistakes" | "attempt" | "lesson" | "live" | "paper" | "practice" | "stack" | "course";
  /** Without it, the length is judged from how many questions or cards are left. */
  minutes?: number;
  left?: number;
  isBegun?: boolean;
  dueAt?: string | null;
  examIn?: number | null;
}

export interface DayPlan {
  /** `index` is the task's place in the list that was given. */
  steps: { index: number; minutes: number; fits: boolean; isInRun: boolean }[];
  minutes: number;
}

export type PasswordCheck = Record<"good" | "eight" | "fifteen" | "digit" | "capital" | "symbol", boolean>;

type OfStack<More = unknown> = { stack: string } & More;
type OfCard<More = unknown> = { card: string } & More;

interface StudyOutbox {
  unsent: number;
  /** Those of the unsent that the server has not been asked about. */
  fresh: number;
  rejected: string[];
  cursor: string | null;
  /** Whether the server has gone back, and is being sent all that the device has. */
  isResending: boolean;
  /** The keys of the records that are damaged, or from a newer version. */
  unreadable: string[];
}

export interface StudyCalls extends ProgressCalls, NoteCalls {
  open: Call<{ device: string | null }, string>;
  load: Call<object, null>;
  /** A page of the events that would make all of this data afresh. `next` is where the following one starts. */
  history: Call<{ from: number[] }, { events: object[]; next: number[] | null }>;
  /** Of the stacks and their cards, and of the stacks that have been deleted. */
  ids: Call<object, { live: string[]; deleted: string[] }>;
  adopt: Call<{ events: object[] }, null>;
  fetchAgain: Call<object, null>;
  syncRequest: Call<object, { device: string; cursor: string | null; events: [] }>;
  syncReply: Call<{ cursor: string | null }, { again: boolean; more: boolean }>;
  outbox: Call<object, StudyOutbox>;
  /** What is unsent, or else what the server refused, by kind. */
  waiting: Call<{ rejected: boolean }, { answers: number; cards: number; other: number }>;
  drafts: Call<object, string[]>;
  dismissRejected: Call<object, null>;
  checkPassword: Call<{ password: string }, PasswordCheck>;

  stacks: Call<{ search?: string }, Stack[]>;
  stack: Call<OfStack, Stack & { calendar: number[][]; standardCalendar: boolean }>;
  addStack: Call<Partial<StackFields> & { cards?: CardText[] }, string>;
  editStack: Call<OfStack<{ fields: Partial<StackFields & { bestMatch: number }> }>, null>;
  editPlan: Call<OfStack<{ plan: Partial<Plan> }>, null>;
  deleteStack: Call<OfStack, null>;
  setCalendarDay: Call<OfStack<{ day: number; levels: number[] }>, null>;
  resetCalendar: Call<OfStack, null>;

  cards: Call<CardQuery & { limit: number; offset?: number }, { items: ListedCard[]; total: number }>;
  cardIDs: Call<CardQuery, string[]>;
  areSuspended: Call<{ cards: string[] }, boolean>;
  prepareSearch: Call<{ from: number }, number | null>;
  changeCards: Call<BulkChange & { cards: string[] }, { undo: object[]; followed: number }>;
  undoChanges: Call<{ undo: object[] }, null>;
  studyRecord: Call<{ stack?: string }, string>;

  card: Call<OfCard, CardDetails>;
  addCards: Call<OfStack<{ cards: CardText[] }>, null>;
  editCard: Call<OfCard<CardText & { was: CardText }>, null>;
  deleteCard: Call<OfCard, null>;
  restoreCard: Call<OfCard, null>;
  reorderCard: Call<OfCard<{ index: number }>, null>;
  moveCard: Call<OfCard<{ level: number }>, null>;
  chooseWording: Call<OfCard<{ wording: Wording; use: boolean }>, null>;

  today: Call<object, Today>;
  plan: Call<{ tasks: DayTask[]; minutes: number | null }, DayPlan>;
  round: Call<OfStack, Round>;
  answer: Call<OfCard<{ rating: Rating }>, string | null>;
  /** Gives the answer's id, if it counted. */
  practise: Call<OfCard<{ rating: Rating; replacing?: string | null }>, string | null>;
  drill: Call<{ pile: string[]; rating: Rating }, string[]>;
  skip: Call<OfCard, null>;
  undo: Call<OfStack, null>;
  moreNewCards: Call<OfStack, null>;
}
