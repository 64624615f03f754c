import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../ui/index.ts";
import { api, pageOf } from "../api.ts";
import { account } from "../presence.ts";
import type { Page } from "../types.ts";

export interface Remote<Value> {
  value?: Value;
  error?: string;
  reload(): void;
}

interface Options<Value> {
  /** While this holds, the answer is fetched again every second or two. */
  live?(value: Value): boolean;
  /** When this changes, so may have the answer. */
  stamp?: unknown;
}

const pollDelay = 1500;

/** Reads a path, or nothing for undefined. The last answer stays on show while it is read again. */
export function useApi<Value>(path: string | undefined, { live, stamp }: Options<Value> = {}): Remote<Value> {
  const key = `${account.value?.id} ${path}`;
  const [state, setState] = useState<{ key: string; value?: Value; error?: string }>();
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((n) => n + 1);
  useEffect(() => {
    if (path === undefined) return;
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    api<Value>("GET", path).then(
      (value) => {
        if (!wanted) return;
        setState({ key, value });
        if (live?.(value)) timer = setTimeout(reload, pollDelay);
      },
      (error) => wanted && setState({ key, error: messageOf(error) }),
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, attempt, stamp]);
  return { ...(state?.key === key ? state : {}), reload };
}

export interface Paged<Item> extends Remote<Page<Item>> {
  previous?(): void;
  next?(): void;
}

/** Reads a list, a page at a time. */
export function usePaged<Item>(path: string, options?: Options<Page<Item>>): Paged<Item> {
  const [trail, setTrail] = useState({ path, cursors: [] as string[] });
  const cursors = trail.path === path ? trail.cursors : [];
  const remote = useApi(pageOf(path, cursors.at(-1) ?? ""), options);
  const next = remote.value?.next;
  return {
    ...remote,
    previous: cursors.length > 0 ? () => setTrail({ path, cursors: cursors.slice(0, -1) }) : undefined,
    next: next ? () => setTrail({ path, cursors: [...cursors, next] }) : undefined,
  };
}
