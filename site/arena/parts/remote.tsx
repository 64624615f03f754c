import type { ComponentChildren } from "preact";
import { Button, type Column, Loading, Notice, Table } from "../../ui/index.ts";
import type { Paged, Remote } from "./use-api.ts";

/** What stands in for an answer that is not here. */
export function Pending({ remote }: { remote: Remote<unknown> }) {
  if (!remote.error) return <Loading />;
  return (
    <Notice tone="danger" actions={<Button onClick={remote.reload}>Try again</Button>}>
      {remote.error}
    </Notice>
  );
}

export function PagedTable<Item>(props: { label: string; list: Paged<Item>; columns: Column<Item>[]; empty: string }) {
  const { label, list, columns } = props;
  if (!list.value) return <Pending remote={list} />;
  const { items } = list.value;
  return (
    <>
      {items.length > 0 ? <Table label={label} columns={columns} rows={items} /> : <p class="empty">{props.empty}</p>}
      {(list.previous || list.next) && (
        <div class="row arena-pager">
          <Button small icon="left" disabled={!list.previous} onClick={list.previous}>
            Previous
          </Button>
          <Button small icon="right" disabled={!list.next} onClick={list.next}>
            Next
          </Button>
        </div>
      )}
    </>
  );
}

export function Card({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class="card padded stack">
      <div class="row">
        <h2 class="arena-title">{title}</h2>
        {actions}
      </div>
      {children}
    </div>
  );
}

export function Heading({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="row">
      <h1 class="arena-title">{title}</h1>
      {children}
    </div>
  );
}
