import { extensionOf } from "../games/extension.ts";
import type { GameView } from "../games/view.ts";
import { messageOf, toast } from "../ui/index.ts";
import { createBot } from "./bots.ts";
import { downloadText } from "./download.ts";
import type { Bot } from "./types.ts";

/** Twice the engine's limit on source, so that a bot just past that can still be opened and trimmed. */
const maxFileBytes = 2 << 20;

export const workbenchLink = (bot: Bot, view: GameView) => `${view.route}?bot=${bot.id}`;

export function downloadBot({ name, source }: Pick<Bot, "name" | "source">, view: GameView): void {
  downloadText(name + extensionOf(view), source);
}

async function openFile(file: File, views: GameView[]): Promise<Bot> {
  // Editors and mail programs like to add .txt.
  const name = file.name.replace(/\.txt$/i, "");
  const named = views.find((view) => name.toLowerCase().endsWith(extensionOf(view)));
  const view = named ?? (name === file.name ? undefined : views[0]);
  if (!view) throw new Error(`a bot's file name ends in ${views.map(extensionOf).join(" or ")}.`);
  if (file.size > maxFileBytes) throw new Error(`it is larger than ${maxFileBytes >> 20} MiB.`);
  const source = (await file.text()).replace(/\r\n?/g, "\n");
  if (source.includes("\uFFFD") || source.includes("\0")) {
    const fix = "Save it as UTF-8 and open it again, or mend it in the editor.";
    toast(`${file.name} is not UTF-8, so some of its characters could not be read. ${fix}`, "danger");
  }
  return createBot({ game: view.id, name: named ? name.slice(0, -extensionOf(view).length) : name, source });
}

/** Adds each file as a new bot, and tells the user of any that could not be. */
export async function openFiles(files: File[], views: GameView[]): Promise<Bot[]> {
  const opened: Bot[] = [];
  for (const file of files) {
    await openFile(file, views).then(
      (bot) => opened.push(bot),
      (error) => toast(`${file.name} was not opened: ${messageOf(error)}`, "danger"),
    );
  }
  return opened;
}

/** Asks the user for files. It must be called from a click. */
export function chooseFiles(extensions: string[], onChosen: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.accept = extensions.join(",");
  input.onchange = () => onChosen([...(input.files ?? [])]);
  input.click();
}

/** Props that make an element take dropped files. They capture, or an editor inside would paste the text too. */
export function dropFiles(onDrop: (files: File[]) => void) {
  const whenFiles = (handle: (event: DragEvent, target: HTMLElement) => void) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    handle(event, event.currentTarget as HTMLElement);
  };
  return {
    onDragOverCapture: whenFiles((_, target) => target.toggleAttribute("data-dropping", true)),
    onDragLeaveCapture: whenFiles((_, target) => target.removeAttribute("data-dropping")),
    onDropCapture: whenFiles((event, target) => {
      target.removeAttribute("data-dropping");
      onDrop([...(event.dataTransfer?.files ?? [])]);
    }),
  };
}

/** Adds files as bots of one game, and hands over the first. */
export function openBots(view: GameView, onOpen: (bot: Bot) => void): (files: File[]) => Promise<void> {
  return async (files) => {
    const [first] = await openFiles(files, [view]);
    if (first) onOpen(first);
  };
}

export const dropBots = (view: GameView, onOpen: (bot: Bot) => void) => dropFiles(openBots(view, onOpen));
