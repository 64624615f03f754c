import type { NamedSource } from "./types.ts";

/** A widget to write down. An attribute that is true stands alone, and one that is false or empty is left out. */
export interface Snippet {
  attributes: Record<string, string | boolean>;
  code: string;
  inline: NamedSource[];
}

const escapeText = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const quote = (text: string) => `"${escapeText(text).replaceAll('"', "&quot;")}"`;
const given = ({ attributes }: Snippet) => Object.entries(attributes).filter(([, value]) => value);

export function scriptSnippet(snippet: Snippet, site: string): string {
  const attributes = given(snippet).map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}=${quote(`${value}`)}`,
  );
  const block = (open: string, code: string) => `\n<pre${open}>\n${escapeText(code.trimEnd())}\n</pre>`;
  const children = [
    snippet.code && block("", snippet.code),
    ...snippet.inline.map(({ name, source }) => block(` slot="opponent" title=${quote(name)}`, source)),
  ];
  return `<script type="module" src=${quote(new URL("embed.js", site).href)}></script>
<hexarena-playground${attributes.join("")}>${children.join("")}
</hexarena-playground>`;
}

export function frameSnippet(snippet: Snippet, site: string): string {
  const settings = new URLSearchParams(given(snippet).map(([name, value]) => [name, value === true ? "" : `${value}`]));
  if (snippet.code) settings.append("code", snippet.code);
  for (const { name, source } of snippet.inline) {
    settings.append("opponent-name", name);
    settings.append("opponent-code", source);
  }
  const address = new URL(`embed.html#${settings}`, site).href;
  return `<iframe title="hexarena playground" style="width: 100%; height: 720px; border: 0" src=${quote(address)}></iframe>`;
}
