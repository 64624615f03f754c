import type { GameRecord } from "../runtime/protocol/games.ts";
import { attributeNames, settingsOf, textOf } from "./markup.ts";
import type { Mounted } from "./mount.tsx";
import type { Emit, PlaygroundEvents } from "./types.ts";

export type PlaygroundEventMap = HTMLElementEventMap & {
  [Name in keyof PlaygroundEvents]: CustomEvent<PlaygroundEvents[Name]>;
};

type Listen = (<Name extends keyof PlaygroundEventMap>(
  type: Name,
  listener: (event: PlaygroundEventMap[Name]) => void,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement["addEventListener"];

const placeholderStyle = `all: initial; display: block; box-sizing: border-box; height: 560px; padding: 16px; overflow: hidden;
  border: 1px solid #8885; border-radius: 12px; color: inherit; font: 13px/1.5 monospace; white-space: pre-wrap`;

// A server that renders pages may import this without having a DOM.
const Base = globalThis.HTMLElement ?? Object;

/** An editor, a board and a Run button. All but this shell is fetched when the element comes into view. */
export class HexarenaPlayground extends Base {
  declare addEventListener: Listen;
  declare removeEventListener: Listen;

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #placeholder = document.createElement("div");
  readonly #markup = new MutationObserver(() => this.#mounted?.configure(settingsOf(this)));
  readonly #sight = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#load().catch(() => {}),
    { rootMargin: "200px" },
  );
  #mounted?: Mounted;
  #source?: string;

  /** The code in the editor. */
  get source(): string {
    return this.#mounted?.source() ?? this.#source ?? textOf(this);
  }

  set source(source: string) {
    this.#source = source;
    this.#mounted?.setSource(source);
  }

  /** The game on the board. */
  get record(): GameRecord | undefined {
    return this.#mounted?.record();
  }

  /** Plays a game, as the Run button does. It resolves as the board starts to show it. */
  async run(): Promise<GameRecord> {
    return (await this.#load()).run();
  }

  /** Puts a record on the board, with a name for each seat. */
  async show(record: GameRecord, names: string[] = []): Promise<void> {
    return (await this.#load()).show(record, names);
  }

  play(): void {
    this.#mounted?.play();
  }

  pause(): void {
    this.#mounted?.pause();
  }

  /** Shows the board after this many actions. `Infinity` is the end. */
  seek(index: number): void {
    this.#mounted?.seek(index);
  }

  /** Brings back the code that the page gave, and clears the board. */
  async reset(): Promise<void> {
    return (await this.#load()).reset();
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides the accessor.
    if (Object.hasOwn(this, "source")) {
      const { source } = this;
      Reflect.deleteProperty(this, "source");
      this.source = source;
    }
    this.#markup.observe(this, {
      attributeFilter: [...attributeNames],
      childList: true,
      characterData: true,
      subtree: true,
    });
    if (this.#mounted) {
      this.#mounted.attach(settingsOf(this));
      return;
    }
    const block = new CSSStyleSheet();
    block.replaceSync(":host { display: block }");
    this.#root.adoptedStyleSheets = [block];
    this.#placeholder.style.cssText = placeholderStyle;
    this.#placeholder.textContent = this.source;
    this.#root.append(this.#placeholder);
    this.#sight.observe(this);
  }

  disconnectedCallback(): void {
    this.#sight.disconnect();
    this.#markup.disconnect();
    this.#mounted?.detach();
  }

  readonly #emit: Emit = (name, detail) => {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  };

  async #load(): Promise<Mounted> {
    const { mount } = await import("./mount.tsx").catch((cause) => {
      const message = "The playground could not be loaded. Check your connection and reload the page.";
      this.#placeholder.textContent = `${message}\n\n${this.source}`;
      this.#emit("failure", { message });
      throw new Error(message, { cause });
    });
    if (!this.isConnected) throw new Error("The playground is not in a page.");
    this.#sight.disconnect();
    if (this.#mounted) this.#mounted.configure(settingsOf(this));
    else {
      this.#placeholder.remove();
      this.#mounted = mount(this.#root, this.#emit);
      this.#mounted.attach(settingsOf(this));
      if (this.#source !== undefined) this.#mounted.setSource(this.#source);
    }
    return this.#mounted;
  }
}
