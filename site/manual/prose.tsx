import "../editor/syntax.css";
import "./prose.css";

/** Shows HTML that the build rendered from the project's own Markdown. Never give it a user's text. */
export function Prose({ html }: { html: string }) {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
