import { Gunzip } from "fflate";
import { Decompress } from "fzstd";
import { messageOf } from "../../schema/errors";
import { type Bytes, type Log, UnreadableLog } from "../log";

export type Compression = "gzip" | "zstd";

/** Real logs shrink ten to fifty times. */
const MAX_RATIO = 200;
const ALWAYS_ALLOWED_BYTES = 32 * 1024 * 1024;
/** The decoders expand a slice in one go, so a small one bounds what is held. */
const SLICE_BYTES = 8192;

export async function* decompress(bytes: Bytes, compression: Compression): Bytes {
  const expanded: Uint8Array[] = [];
  let bytesIn = 0;
  let bytesOut = 0;

  const collect = (chunk: Uint8Array): void => {
    bytesOut += chunk.length;
    if (bytesOut > ALWAYS_ALLOWED_BYTES + bytesIn * MAX_RATIO) {
      throw new Error(`it expands more than ${MAX_RATIO} times, which no log does`);
    }
    expanded.push(chunk);
  };
  const decoder = compression === "gzip" ? new Gunzip(collect) : new Decompress(collect);
  const push = (slice: Uint8Array, isLast: boolean): Uint8Array[] => {
    try {
      bytesIn += slice.length;
      decoder.push(slice, isLast);
      return expanded.splice(0);
    } catch (error) {
      throw new UnreadableLog(`The ${compression} data cannot be unpacked: ${messageOf(error)}.`);
    }
  };

  for await (const chunk of bytes) {
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      yield* push(chunk.subarray(start, start + SLICE_BYTES), false);
    }
  }
  yield* push(new Uint8Array(), true);
}

export function compressionOf(path: string): Compression | undefined {
  if (/\.gz$/i.test(path)) return "gzip";
  return /\.zst$/i.test(path) ? "zstd" : undefined;
}

/** The log inside a `.gz` or `.zst` file, which can only be read from its start. Any other log is returned as it is. */
export function unpacked(log: Log): Log {
  const compression = compressionOf(log.path);
  if (!compression) return log;
  return { ...log, path: log.path.replace(/\.\w+$/, ""), open: () => decompress(log.open(), compression) };
}
