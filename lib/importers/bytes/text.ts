import { type Bytes, UnreadableLog } from "../log";
import { NOT_UTF8 } from "./lines";

export async function* readText(bytes: Bytes): AsyncGenerator<string> {
  const utf8 = new TextDecoder("utf-8", { fatal: true });
  for await (const chunk of bytes) {
    try {
      yield utf8.decode(chunk, { stream: true });
    } catch {
      throw new UnreadableLog(NOT_UTF8);
    }
  }
}
