// The types of the study module, by the names that screens know them by.
import type { StackOverview } from "./types";

export type {
  BulkRequest as BulkChange,
  CardDetails,
  CardQuery,
  CardText,
  CardView as Card,
  DayTask,
  ListedCard,
  LogEntry,
  Rating,
  RoundView as Round,
  StackFields,
  StackOverview as Stack,
  StudyCalls,
  StudyPlan as Plan,
  Today,
} from "./types";

export type Languages = Pick<StackOverview, "frontLanguage" | "backLanguage">;
