import type { Routes } from "swot-api";
import { api } from "../../../device/api";
import { type Remote, useFetched } from "../../../device/data/useFetched";

export type Options = Routes["GET /api/v1/account-options"]["reply"];

const load = (): Promise<Options> => api("GET /api/v1/account-options", undefined);

/** The ways of signing in that the operator has set up. */
export function useOptions(): Remote<Options> {
  return useFetched(load);
}
