import type { Routes } from "swot-api";
import { offlineRefusal, Refusal } from "../text/refusal";

interface Options {
  /** The account that this tab shows. The server refuses the request if the cookie is another's. */
  account?: string;
  /** Stands in for the parameter in the path, or for each of them in turn. */
  id?: string | string[];
  query?: Record<string, string>;
}

/** Sends a request. Throws a Refusal with the server's own words, or one with the code "offline". */
export async function send<Route extends keyof Routes>(
  route: Route,
  body: Routes[Route]["body"],
  { account, id = "", query }: Options = {},
): Promise<Uint8Array> {
  const [method, path = ""] = route.split(" ");
  const ids = [id].flat();
  const isFile = (body as unknown) instanceof Blob;
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), isFile ? 600_000 : 60_000);
  try {
    const response = await fetch(
      path.replace(/:\w+/g, () => encodeURIComponent(ids.shift() ?? "")) +
        (query ? `?${new URLSearchParams(query)}` : ""),
      {
        method,
        headers: {
          "Content-Type": isFile ? "application/octet-stream" : "application/json",
          ...(account && { "Swot-Account": account }),
        },
        body: isFile ? (body as unknown as Blob) : JSON.stringify(body),
        signal: timeout.signal,
      },
    );
    // A page in place of JSON comes from a hotel's or school's sign-in screen, not from Swot.
    if (response.ok && !response.headers.get("Content-Type")?.includes("html")) {
      return new Uint8Array(await response.arrayBuffer());
    }
    const problem = await response.json();
    throw problem.code ? new Refusal(problem.code, problem.words) : offlineRefusal();
  } catch (error) {
    throw error instanceof Refusal ? error : offlineRefusal();
  } finally {
    clearTimeout(timer);
  }
}

export async function api<Route extends keyof Routes>(
  route: Route,
  body: Routes[Route]["body"],
  options?: Options,
): Promise<Routes[Route]["reply"]> {
  const bytes = await send(route, body, options);
  return bytes.length > 0 ? JSON.parse(new TextDecoder().decode(bytes)) : undefined;
}
