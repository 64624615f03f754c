import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { navigate, type PageProps } from "../app/router.ts";
import { Button } from "../ui/index.ts";
import { Built } from "./built.tsx";
import { addressOf, type Page } from "./content.ts";
import { Prose } from "./prose.tsx";
import { createSearch, type Hit } from "./search.ts";
import "./manual.css";

function Contents({ pages, current }: { pages: Page[]; current?: Page }) {
  return (
    <>
      {pages.map((page, i) => (
        <div key={page.id}>
          {page.group && page.group !== pages[i - 1]?.group && <p class="manual-group">{page.group}</p>}
          <a href={addressOf(page)} aria-current={page === current ? "page" : undefined}>
            {page.title}
          </a>
          {page === current &&
            page.group &&
            page.sections
              .filter((section) => section.level === 2)
              .map((section) => (
                <a key={section.id} class="manual-section" href={addressOf(page, section)}>
                  {section.heading}
                </a>
              ))}
        </div>
      ))}
    </>
  );
}

function Results({ query, hits }: { query: string; hits: Hit[] }) {
  return (
    <div class="stack">
      <h1>Search</h1>
      <p class="muted" role="status">
        {hits.length ? "The best matches for" : "Nothing matches"} “{query}”.
      </p>
      {hits.map(({ address, page, heading, excerpt }) => (
        <a key={address} class="manual-hit" href={address}>
          <strong>{heading}</strong> {page !== heading && <span class="muted small">{page}</span>}
          <p>{excerpt.map((piece, i) => (i % 2 ? <mark key={i}>{piece}</mark> : piece))}</p>
        </a>
      ))}
    </div>
  );
}

function Manual({ pages, path }: { pages: Page[]; path: string[] }) {
  const [id = "index", anchor] = path;
  const current = pages.find((page) => page.id === id);
  const [query, setQuery] = useState("");
  const [unfolded, setUnfolded] = useState(false);
  const searching = query.trim() !== "";
  const search = useMemo(() => searching && createSearch(pages), [pages, searching]);
  const hits = search ? search(query) : [];
  const backToReading = () => {
    setQuery("");
    setUnfolded(false);
  };

  useLayoutEffect(() => {
    if (searching) return;
    document.title = `${current?.title ?? "Manual"} · hexarena`;
    const heading = anchor && document.getElementById(anchor);
    if (heading) heading.scrollIntoView();
    else scrollTo(0, 0);
  }, [current, anchor, searching]);

  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key === "Enter" && hits[0]) navigate(hits[0].address);
    if (key === "Escape" || (key === "Enter" && hits[0])) backToReading();
  };

  return (
    // biome-ignore lint/a11y: it only listens to the links inside it, which the keyboard clicks too.
    <div class="page manual" onClick={({ target }) => (target as Element).closest("a") && backToReading()}>
      <nav aria-label="Manual" data-unfolded={unfolded}>
        <div class="row">
          <input
            class="grow"
            type="search"
            aria-label="Search the manual"
            placeholder="Search the manual"
            maxLength={100}
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
            onKeyDown={onKeyDown}
          />
          <Button icon="menu" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
            Contents
          </Button>
        </div>
        <div class="manual-contents">
          <Contents pages={pages} current={current} />
        </div>
      </nav>
      <article class="card">
        {searching && <Results query={query} hits={hits} />}
        {!searching && current && <Prose html={current.sections.map((section) => section.html).join("")} />}
        {!searching && !current && <h1>The manual has no such page</h1>}
      </article>
    </div>
  );
}

export default function ManualPage({ path }: PageProps) {
  return (
    <Built<Page[]> file="manual.json" title="Manual">
      {(pages) => <Manual pages={pages} path={path} />}
    </Built>
  );
}
