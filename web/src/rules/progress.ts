// The calls of Sources/SwotRules/Calls/ProgressCall.swift.
import type { Call } from "./module";
import type { Given, QuestionRef } from "./questions";

export type Area = "cards" | "practice" | "courses";

export interface Survey {
  student: string;
  interests: string[];
  knows: string[];
  goals: string[];
  formats: string[];
  medium: string;
  /** Minutes after midnight. */
  reminder: number | null;
}

/** An event that another module of the rules has made. */
export type Marked = { type: "paperHandedIn" | "quizTaken" };

export interface JudgedWording {
  card: string;
  key: string;
  typed: string;
  right: boolean;
}

export type ProgressEvent =
  | Marked
  | { type: "questionAnswered"; question: QuestionRef; right: boolean; retry: boolean }
  | { type: "questionRemarked"; event: string; question: QuestionRef; right: boolean }
  | ({ type: "wordingJudged" } & JudgedWording)
  | { type: "pageRead"; course: string; lesson: string; page: number }
  | { type: "courseRated"; course: string; stars: number[] }
  | ({ type: "surveyAnswered" } & Partial<Survey>)
  | { type: "progressErased"; areas: Area[] };

export interface Mistakes {
  due: number;
  later: number;
  mastered: number;
  minutes: number;
  next: QuestionRef | null;
  daysToWait: number | null;
}

export interface PaperOutline {
  id: string;
  at: string;
  paper: string;
  title: string;
  score: number;
  total: number;
  percent: number;
  seconds: number;
}

export interface CourseProgress {
  course: string;
  passed: string[];
  finishedAt: string | null;
  stars: number[] | null;
  lesson: string | null;
  page: number | null;
}

/** Only the rules read the rows. */
export type Results = unknown[];

export interface ProgressCalls {
  record: Call<{ event: ProgressEvent; finishing?: string }, string>;
  mistakes: Call<object, Mistakes>;
  results: Call<object, Results>;
  papers: Call<object, PaperOutline[]>;
  paper: Call<{ id: string }, PaperOutline & { answers: { question: QuestionRef; given?: Given; right: boolean }[] }>;
  courseProgress: Call<object, { survey: Survey | null; courses: CourseProgress[] }>;
  nextLesson: Call<{ course: string; lessons: string[] }, string | null>;
  points: Call<object, number>;
  keep: Call<{ name: string; value: unknown }, null>;
  kept: Call<{ name: string }, unknown>;
}
