import { signal } from "@preact/signals";
import { engine } from "../runtime/engine.ts";

const checkInterval = 60 * 60_000;

/** Switches this tab to a newer release. It is set once that has been downloaded whole. */
export const update = signal<(() => void) | undefined>(undefined);

function offer(worker: ServiceWorker): void {
  update.value = () => {
    // Another tab may have let it take over already.
    if (worker.state !== "installed") return location.reload();
    worker.addEventListener("statechange", () => location.reload());
    worker.postMessage("take over");
  };
}

/** Keeps the site for use offline, and watches for updates. Without service workers, the site works online alone. */
export async function keepOffline(): Promise<void> {
  // The engine comes first: the download of everything else would slow it down.
  await engine.call("games", {}).catch(() => {});
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  if (!registration) return;

  const release = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content;
  registration.active?.postMessage(`running ${release}`);

  function watch(worker: ServiceWorker | null) {
    const check = () => worker?.state === "installed" && registration?.active && offer(worker);
    worker?.addEventListener("statechange", check);
    check();
  }
  watch(registration.waiting);
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));

  const look = () => document.hidden || registration.update().catch(() => {});
  setInterval(look, checkInterval);
  addEventListener("online", look);
  document.addEventListener("visibilitychange", look);
}
