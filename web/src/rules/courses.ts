// The calls of Sources/SwotRules/Courses/CourseDesk.swift, and a course as docs/courses.md describes it.
import address from "wasm/courses.wasm";
import { type Call, RulesModule, resource } from "./module";
import type { Marked, Survey } from "./progress";
import type { Given, Marking, Question } from "./questions";
import type { CardText } from "./study";

export interface Clip {
  tag: "audio" | "video";
  file: string;
  title: string;
  captions: string;
  transcript: string[];
  poster?: string;
}

export type PageNode =
  | string
  | Clip
  | { tag: "picture"; file: string; description: string }
  | { tag: string; children: PageNode[]; href?: string; start?: number };

export interface Lesson {
  id: string;
  title: string;
  minutes: number;
  pages: { title: string; content: PageNode[] }[];
  facts: CardText[];
  quiz: { id: string }[];
}

export interface Course {
  id: string;
  title: string;
  summary: string;
  topic: string;
  minutes: number;
  credit: string;
  badge: { name: string; picture: string };
  lessons: Lesson[];
}

export type QuizQuestion = Question & { id: string };

export interface QuizGo {
  course: string;
  version: string;
  lesson: string | null;
  answers: { question: string; given: Given; right: boolean }[];
}

interface CourseCalls {
  rank: Call<{ items: object[]; survey: Survey | null; finished?: string[] }, { reason: string }[]>;
  openLessons: Call<{ course: Course; passed: string[] }, { lessons: string[]; finalQuiz: boolean }>;
  quiz: Call<
    { course: Course; lesson: string | null; survey: Survey | null; seed: number },
    { questions: QuizQuestion[]; passMark: number }
  >;
  question: Call<{ course: Course; id: string; seed: number }, QuizQuestion | null>;
  mark: Call<{ answer: unknown; given: Given }, Marking>;
  markQuiz: Call<{ course: Course; quiz: QuizGo; passed: string[] }, { event: Marked; isPassed: boolean }>;
}

export const useCourseRules = resource(() => RulesModule.load<CourseCalls>(address));
