import type { ComponentChildren, Key, Ref } from "preact";
import type { HexarenaPlayground, PlaygroundAttributes, PlaygroundEventMap, PlaygroundEvents } from "./embed.ts";

type Listeners = { [Name in keyof PlaygroundEvents as `on${Name}`]?: (event: PlaygroundEventMap[Name]) => void };

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "hexarena-playground": PlaygroundAttributes &
        Listeners & {
          id?: string;
          class?: string;
          key?: Key;
          ref?: Ref<HexarenaPlayground>;
          children?: ComponentChildren;
        };
    }
  }
}
