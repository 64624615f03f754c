/** A short name for a text. */
export function fingerprint(text: string): string {
  return [...text].reduce((hash, char) => (hash * 31 + char.charCodeAt(0)) % 2 ** 47, 0).toString(36);
}
