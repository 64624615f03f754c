// embed.html: one widget, whose settings come after the `#` and whose events go to the parent window as messages.
import "./embed.ts";
import { entryOf } from "../runtime/entry.ts";
import { fingerprint } from "./fingerprint.ts";
import { attributeNames, tagName } from "./markup.ts";
import { packedLink } from "./packed-link.ts";

const settings = new URLSearchParams(location.hash.slice(1));
const widget = document.createElement(tagName);

// Any page may frame this one and hear its events, so it must fetch nothing of that page's choosing from this site.
function namesFile([name, value]: [string, string]): boolean {
  if (name === "opponent")
    return (value.match(/\S+/g) ?? []).some((word) => word !== "inline" && "source" in entryOf(word));
  return name === "src" || (name === "replay" && !packedLink.test(value));
}
const refused = [...settings].find(namesFile);

for (const name of [...attributeNames, "theme"]) {
  const value = settings.get(name);
  if (value !== null) widget.setAttribute(name, value);
}
// Every frame has the same path, so its settings are what tells its draft from another's.
widget.id ||= fingerprint(location.hash);
widget.append(settings.get("code") ?? "");
for (const [index, textContent] of settings.getAll("opponent-code").entries()) {
  const title = settings.getAll("opponent-name")[index] ?? "";
  widget.append(Object.assign(document.createElement("pre"), { slot: "opponent", title, textContent }));
}

for (const type of ["turn", "gameover", "sourcechange", "failure"] as const) {
  widget.addEventListener(type, ({ detail }) => parent.postMessage({ hexarena: type, detail }, "*"));
}
addEventListener("hashchange", () => location.reload());

document
  .querySelector("main")
  ?.append(
    refused
      ? `In a frame, "${refused[0]}" cannot name a file. Put the code or the share link itself in the address.`
      : widget,
  );
