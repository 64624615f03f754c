import { splitCode } from "./format.ts";

export function Message({ text }: { text: string }) {
  return <>{splitCode(text).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}
