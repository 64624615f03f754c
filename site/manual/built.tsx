import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Loading, Notice, useAsync } from "../ui/index.ts";

interface BuiltProps<Content> {
  /** A JSON file that the build has put beside the page. */
  file: string;
  title: string;
  children(content: Content): ComponentChildren;
}

export function Built<Content>({ file, title, children }: BuiltProps<Content>) {
  const [attempt, setAttempt] = useState(0);
  const { value, error } = useAsync(async () => {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    return (await response.json()) as Content;
  }, [file, attempt]);
  if (value) return <>{children(value)}</>;
  if (!error) return <Loading />;
  return (
    <div class="page">
      <h1>{title}</h1>
      <Notice tone="danger" actions={<Button onClick={() => setAttempt(attempt + 1)}>Try again</Button>}>
        These pages could not be loaded. Check your connection.
      </Notice>
    </div>
  );
}
