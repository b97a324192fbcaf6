// A document of any syntax as Markdown, and the fields at its head.
import { Parser } from "htmlparser2";
import { readWholeText } from "../bytes/text";
import { type Log, plainName } from "../log";
import { columnKey } from "../table/rows";

/** `end` is where its opening lines of the form "Key: value" end. */
export type Head = { title: string; fields: Map<string, string>; end: number };

const UNSEEN = /^(?:script|style|title|nav|footer|svg|template|noscript|button|select)$/;
const BLOCK = /^(?:p|div|section|article|header|main|li|tr|br|pre|blockquote|dt|dd|h[1-6])$/;
const FIELD = /^[#*_>\s-]*(\p{L}[\p{L} _]{0,20}?)[*_]*[:：][*_]*\s+(.+?)[*_]*\s*$/u;
const HEAD_LINES = 16;
const GENERATED = /(?:^#+ .*\n+)?^<!-- ?([\w:.-]+)[: -](?:start|begin) ?-->$[\s\S]*?^<!-- ?\1[: -]end ?-->$/gim;

function htmlAsMarkdown(html: string): string {
  const blocks: string[] = [];
  let [block, mark, hidden] = ["", "", 0];
  const endBlock = (): void => {
    const words = block.replace(/\s+/g, " ").trim();
    if (words) [blocks[blocks.length], mark] = [mark + words, ""];
    block = "";
  };
  const parser = new Parser({
    onopentag(name) {
      if (UNSEEN.test(name)) hidden += 1;
      if (BLOCK.test(name)) endBlock();
      if (/^h\d$/.test(name)) mark = `${"#".repeat(Number(name[1]))} `;
      if (name === "li") mark = "- ";
      if (name === "td" || name === "time") block += " ";
    },
    ontext(text) {
      if (hidden === 0) block += text;
    },
    onclosetag(name) {
      if (UNSEEN.test(name)) hidden -= 1;
      if (BLOCK.test(name)) endBlock();
    },
  });
  parser.end(html);
  endBlock();
  return blocks.join("\n\n");
}

export function asMarkdown(text: string, path: string): string {
  // A pasted heading may have no-break spaces, and Markdown would take it for a paragraph.
  const spaced = text.replaceAll("\u00A0", " ");
  return /\.html?$/i.test(plainName(path)) ? htmlAsMarkdown(spaced) : spaced;
}

export async function markdownOf(log: Log): Promise<string> {
  return asMarkdown(await readWholeText(log.open()), log.path);
}

/** A program keeps what stands between a pair of comments, and fills it with copies of other notes. The lines keep their numbers. */
export function withoutGenerated(text: string): string {
  return text.replace(GENERATED, (block) => block.replace(/.+/g, ""));
}

export function headLinesOf(text: string): string[] {
  return text
    .slice(0, 3000)
    .split("\n")
    .filter((line) => line.trim())
    .slice(0, HEAD_LINES);
}

export function headOf(text: string): Head {
  const lines = headLinesOf(text);
  const fields = new Map<string, string>();
  let [end, isOpening] = [0, true];
  for (const line of lines) {
    const [, key, value = ""] = FIELD.exec(line.slice(0, 300)) ?? [];
    if (key && !fields.has(columnKey(key))) fields.set(columnKey(key), value.replace(/^["']|["']$/g, ""));
    isOpening &&= key !== undefined;
    if (isOpening) end = text.indexOf(line, end) + line.length;
  }
  const heading = lines.find((line) => /^#+ /.test(line))?.replace(/^#+ +/, "");
  return { title: fields.get("title") ?? heading ?? "", fields, end };
}
