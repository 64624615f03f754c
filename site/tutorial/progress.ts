import { useEffect, useState } from "preact/hooks";
import { collection, storageProblem } from "../library/index.ts";
import { toast } from "../ui/index.ts";

/** One item a finished lesson, so that two tabs or an import only ever add to the progress. */
const finished = collection<{ id: string; version: 1 }>("progress");

const keyOf = (lesson: string) => `lesson:${lesson}`;

export function useProgress() {
  const [keys, setKeys] = useState<string[]>([]);
  const add = (more: string[]) => setKeys((known) => [...new Set([...known, ...more])]);
  useEffect(() => {
    // Without storage, progress lasts as long as the page; `finish` says so.
    const load = () => finished.ids().then(add, () => {});
    load();
    return finished.subscribe(load);
  }, []);
  return {
    has: (lesson: string) => keys.includes(keyOf(lesson)),
    finish(lesson: string) {
      add([keyOf(lesson)]);
      finished
        .put({ id: keyOf(lesson), version: 1 })
        .catch((error) => toast(`Your progress was not saved. ${storageProblem(error)}`));
    },
  };
}
