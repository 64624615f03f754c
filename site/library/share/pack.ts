// JSON as text that fits in an address: the format's version, a dot, then raw DEFLATE in base64url.

const version = 1;
/** Firefox refuses addresses of more than 1 MiB. */
const maxPackedLength = 1_000_000;
export const maxUnpackedBytes = 4 << 20;

export const damaged = () => new Error("This link is damaged or cut short. Ask for it again, and copy all of it.");

export async function pack(value: unknown): Promise<string> {
  const json = new Blob([JSON.stringify(value)]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream("deflate-raw"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  const packed = `${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (json.size > maxUnpackedBytes || packed.length > maxPackedLength) {
    throw new Error("This is too large for a link. Send it as a file.");
  }
  return packed;
}

export async function unpack(packed: string): Promise<unknown> {
  const tooLarge = new Error(`This link holds more than ${maxUnpackedBytes >> 20} MiB, so it was not opened.`);
  if (packed.length > maxPackedLength) throw new Error("This link is longer than any that hexarena makes.");
  const [, found, data = ""] = /^([1-9]\d*)\.([\w-]*)/.exec(packed) ?? [];
  if (!found) throw damaged();
  if (Number(found) > version) throw new Error("This link is from a newer version of hexarena. Update, then open it.");

  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > maxUnpackedBytes) throw tooLarge;
      next.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    return await new Response(
      slices(bytes).pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(limit),
    ).json();
  } catch {
    throw size > maxUnpackedBytes ? tooLarge : damaged();
  }
}

/** A browser inflates each chunk whole, to a thousand times its size, so small chunks are what makes the limit hold. */
function slices(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  const size = 1024;
  let at = 0;
  return new ReadableStream({
    pull(stream) {
      if (at >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(at, at + size));
      at += size;
    },
  });
}
