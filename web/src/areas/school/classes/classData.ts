import { useCallback, useEffect, useRef, useState } from "react";
import type { Routes } from "swot-api";
import { account } from "../../../device/account";
import { api } from "../../../device/api";
import { type Fetched, useFetched } from "../../../device/data/useFetched";
import { useNews } from "../../../device/live";
import { readLocal, writeLocal } from "../../../device/localStore";

type Reply<Route extends keyof Routes> = Routes[Route]["reply"];
type Options = Omit<NonNullable<Parameters<typeof api>[2]>, "account">;

export type Classroom = Reply<"GET /api/v1/classes/:id">;
export type Pupil = Reply<"GET /api/v1/classes/:id/pupils">["items"][number];
export type Task = Reply<"GET /api/v1/class-work">["items"][number];
export type Assignment = Task["assignment"];
export type Work = Reply<"GET /api/v1/class-work/:id">;
export type Results = Reply<"GET /api/v1/classes/:id/results">;
export type WorkCell = Results["columns"][number]["cells"][number];
export type QuestionResult = Results["hardest"][number];
export type LiveQuiz = Reply<"GET /api/v1/live-quizzes/:id">;

/** Thirty pupils answering at once make one fetch in this many milliseconds, not thirty. */
const shortestGap = 700;

/** Sends a request as the learner whom this tab shows. */
export function call<Route extends keyof Routes>(
  route: Route,
  body: Routes[Route]["body"],
  options?: Options,
): Promise<Reply<Route>> {
  return api(route, body, { ...options, account: account.get()?.id });
}

/** The name of a note that leaves the device when its owner signs out. */
export function ownName(name: string): string {
  return `classes.${account.get()?.id}.${name}`;
}

/** Calls `reload` when the server has news of classes: one fetch at a time, and never missing the last news. */
export function useClassNews(reload: () => Promise<void>): void {
  const state = useRef({ isBusy: false, isWanted: false, reload });
  state.current.reload = reload;
  useEffect(() => {
    const own = state.current;
    return () => {
      own.isWanted = false;
    };
  }, []);
  useNews(
    "classes",
    useCallback(async () => {
      const own = state.current;
      own.isWanted = true;
      if (own.isBusy) return;
      own.isBusy = true;
      while (own.isWanted) {
        own.isWanted = false;
        await Promise.all([own.reload(), new Promise((done) => setTimeout(done, shortestGap))]);
      }
      own.isBusy = false;
    }, []),
  );
}

/** Keeps a reply fresh. With `isKept`, the last one is shown at once, and is all there is when offline. */
export function useClassData<Route extends Extract<keyof Routes, `GET ${string}`>>(
  route: Route,
  { isKept = false, ...options }: Options & { isKept?: boolean } = {},
): Fetched<Reply<Route>> {
  const wanted = JSON.stringify(options);
  const note = isKept ? ownName(route + wanted) : null;
  const [kept] = useState(() => (note ? readLocal<Reply<Route>>(note) : null));
  const fetched = useFetched(
    useCallback(async () => {
      const reply = await call(route, undefined as Routes[Route]["body"], JSON.parse(wanted));
      if (note?.startsWith(ownName("")) && readLocal("stays") !== false) writeLocal(note, reply);
      return reply;
    }, [route, wanted, note]),
  );
  useClassNews(fetched.reload);
  return { ...fetched, value: fetched.problem?.code === "notFound" ? null : (fetched.value ?? kept) };
}
