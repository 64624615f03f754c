import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { Button, Loading, messageOf, Notice } from "../ui/index.ts";
import { type PageProps, route } from "./router.ts";
import { type Section, sections } from "./sections.ts";

function LazyPage({ section, ...props }: PageProps & { section: Section }) {
  const [loaded, setLoaded] = useState<{ default: ComponentType<PageProps> }>();
  const [failure, setFailure] = useState<unknown>();
  useErrorBoundary((error) => {
    console.error(error);
    setFailure(error);
  });
  useEffect(() => {
    document.title = `${section.title} · hexarena`;
    scrollTo(0, 0);
    section.load().then(setLoaded, setFailure);
  }, [section]);

  if (failure) {
    return (
      <div class="page">
        <h1>{section.title}</h1>
        <Notice tone="danger" actions={<Button onClick={() => location.reload()}>Reload</Button>}>
          This page could not be shown: {messageOf(failure)}
        </Notice>
      </div>
    );
  }
  return loaded ? <loaded.default {...props} /> : <Loading />;
}

/** The page that the address names. */
export function Outlet() {
  const { section: id, path, query } = route.value;
  const section = sections.find((candidate) => candidate.id === id);
  if (section) return <LazyPage key={id} section={section} path={path} query={query} />;
  return (
    <div class="page">
      <h1>There is no such page</h1>
      <p>
        <a href="#/">Go to the workbench</a>
      </p>
    </div>
  );
}
