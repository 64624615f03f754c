import { account, syncState } from "./presence.ts";
import type { Page } from "./types.ts";

const patience = 60_000;

/** A refusal by the arena, or with status 0 a request that got no answer. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  /** Whether the same request may well work later. */
  get passing(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Calls a path under /api, in the name of `as`: another tab may have signed someone else in. */
export async function api<Answer>(
  method: Method,
  path: string,
  body?: unknown,
  as = account.peek()?.id,
): Promise<Answer> {
  // Signing in again makes a new object, so a refusal of the old session cannot end the new one.
  const session = account.peek();
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`api/${path}`, {
      method,
      headers: { "Content-Type": "application/json", "X-Account": as ?? "" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    });
    const json = response.status !== 204 && !(response.ok && path.endsWith(".csv"));
    answer = await (json ? response.json() : response.text());
  } catch {
    throw new ApiError(0, "unreachable", "The arena cannot be reached.");
  }
  if (response.ok) return answer as Answer;
  if (response.status === 401 && session === account.peek() && as === session?.id)
    syncState.value = { kind: "expired" };
  const { error, cause } = answer as { error: string; cause: string };
  throw new ApiError(response.status, error, cause);
}

export const pageOf = (path: string, after: string) =>
  `${path}${path.includes("?") ? "&" : "?"}after=${encodeURIComponent(after)}`;

/** Every item of a list. */
export async function everything<Item>(path: string, as?: string): Promise<Item[]> {
  const items: Item[] = [];
  for (let after: string | null = ""; after !== null; ) {
    const page: Page<Item> = await api("GET", `${pageOf(path, after)}&limit=200`, undefined, as);
    items.push(...page.items);
    after = page.next;
  }
  return items;
}
