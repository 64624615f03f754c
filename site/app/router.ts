import { signal } from "@preact/signals";

/** What every page is given. For `#/arena/games/7?seat=1`, `path` is ["games", "7"] and `query` holds `seat`. */
export interface PageProps {
  path: string[];
  query: URLSearchParams;
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function read(): PageProps & { section: string } {
  const [address = "", ...query] = location.hash.slice(1).split("?");
  const [section = "", ...path] = address.split("/").filter(Boolean).map(decode);
  return { section, path, query: new URLSearchParams(query.join("?")) };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

/** Goes to a hash such as `#/bots`. With `replace`, Back skips the present one. */
export function navigate(hash: string, options: { replace?: boolean } = {}) {
  const address = new URL(hash, location.href);
  if (options.replace) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  route.value = read();
}
