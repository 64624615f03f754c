import { useLayoutEffect, useRef } from "preact/hooks";
import { createEditor, type EditorHandle } from "./handle.ts";
import type { EditorOptions } from "./options.ts";

export interface EditorProps extends EditorOptions {
  /** Filled while the editor is on the page. */
  handle?: { current: EditorHandle | null };
}

/** A code editor that fills its parent's height, or grows with its text where the parent has none. */
export function Editor({ handle, ...options }: EditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorHandle | null>(null);
  useLayoutEffect(() => {
    if (editor.current) editor.current.update(options);
    else if (parent.current) editor.current = createEditor(parent.current, options);
    if (handle) handle.current = editor.current;
  });
  useLayoutEffect(() => () => editor.current?.destroy(), []);
  return <div ref={parent} />;
}
