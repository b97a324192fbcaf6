import { concatBytes } from "@noble/hashes/utils.js";
import type { Bytes } from "../log";

/** Passes on the first `most` bytes and closes the source. */
export async function* limited(bytes: Bytes, most: number): Bytes {
  let left = most;
  for await (const chunk of bytes) {
    yield chunk.subarray(0, left);
    left -= chunk.length;
    if (left <= 0) return;
  }
}

export async function readHead(bytes: Bytes, most: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of limited(bytes, most)) chunks.push(chunk);
  return concatBytes(...chunks);
}
