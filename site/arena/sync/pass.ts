import { storageProblem } from "../../library/index.ts";
import { ApiError, api, everything } from "../api.ts";

/** One round of syncing with one account. */
export class Pass {
  /** Why some item could not be synced. The others go on. */
  problem?: string;

  /** A thorough pass also asks what has changed in the account. */
  constructor(
    readonly account: string,
    readonly thorough: boolean,
  ) {}

  call<Answer>(method: "GET" | "PUT", path: string, body?: unknown): Promise<Answer> {
    return api(method, path, body, this.account);
  }

  async list<Item extends { id: string }>(path: string): Promise<Map<string, Item>> {
    return new Map((await everything<Item>(path, this.account)).map((item) => [item.id, item]));
  }

  fateOf(path: string): Promise<"present" | "missing" | "deleted"> {
    return this.call("GET", path).then(
      () => "present",
      (error: ApiError) => {
        if (error.status !== 404 && error.status !== 410) throw error;
        return error.status === 410 ? "deleted" : "missing";
      },
    );
  }

  /** Deletes something, unless it is gone already or has been changed elsewhere. */
  async remove(path: string): Promise<void> {
    await api("DELETE", path, undefined, this.account).catch((error: ApiError) => {
      if (error.status !== 404 && error.status !== 409) throw error;
    });
  }

  /** Syncs one item. Only a failure that would stop all the others too ends the pass. */
  async attempt(what: string, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (error instanceof ApiError && (error.passing || error.status === 401)) throw error;
      this.problem ??= `${what} is not synced. ${error instanceof ApiError ? error.message : storageProblem(error)}`;
    }
  }
}
