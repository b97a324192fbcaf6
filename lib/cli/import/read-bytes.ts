import { closeSync, openSync, readSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { type Bytes, UnreadableLog } from "../../importers/log";
import { messageOf } from "../../schema/errors";

/** Recognising a file takes only its first lines. */
const FIRST_CHUNK_BYTES = 8 * 1024;
const CHUNK_BYTES = 256 * 1024;

/**
 * A file's bytes up to `size`, so that what is read matches its stamp though it grows meanwhile.
 * Plain reads, because setting up and tearing down a stream costs as much as parsing a small transcript.
 */
export async function* readBytes(path: string, start: number, size: number): Bytes {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    for (let offset = start; offset < size; ) {
      const chunk = Buffer.allocUnsafe(Math.min(size - offset, offset === start ? FIRST_CHUNK_BYTES : CHUNK_BYTES));
      const length = readSync(file, chunk, { position: offset });
      if (length === 0) return;
      offset += length;
      yield chunk.subarray(0, length);
      // Lets the batch in flight move on.
      await setImmediate();
    }
  } catch (error) {
    throw new UnreadableLog(`The file cannot be read: ${messageOf(error)}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
