import type { Routes } from "swot-api";
import { Cell } from "../../ui/cell";
import { account } from "../account";
import { api } from "../api";

export type Reply<Route extends keyof Routes> = Routes[Route]["reply"];
export type Reading = Extract<keyof Routes, `GET ${string}`>;
export type Options = { id?: string | string[]; query?: Record<string, string> };

/** Counts this tab's own changes, which are shown even when the live stream is down. */
export const changes = new Cell(0);

/** Sends a request as the learner whom this tab shows. */
export async function request<Route extends keyof Routes>(
  route: Route,
  body: Routes[Route]["body"],
  options?: Options,
): Promise<Reply<Route>> {
  const reply = await api(route, body, { ...options, account: account.get()?.id });
  if (!route.startsWith("GET")) changes.set(changes.get() + 1);
  return reply;
}

export function get<Route extends Reading>(route: Route, options?: Options): Promise<Reply<Route>> {
  return request(route, undefined as Routes[Route]["body"], options);
}
