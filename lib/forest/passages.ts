/** A stretch of a leaf's content, and the headings above it. */
export type Passage = {
  start: number;
  end: number;
  headings: string[];
  /** Where the list that it introduces ends. It is found by its own words, and quoted with that list. */
  listEnd?: number;
};

/** Short passages keep words that merely share a page from counting as a match. */
const LONGEST = 700;
/** Anything shorter is a lead-in or a fragment, and is read with what follows. */
const SHORTEST = 40;

const HEADING = /^ {0,3}(#{1,6})\s+(.*)/;
const FENCE = /^\s*(```|~~~)/;
const ITEM_OR_ROW = /^([-*+] |\d+[.)] |\|)/;
const RULE = /^[\s|:=*_-]+$/;
const FRONT_MATTER = /^---\r?\n[\s\S]*?\n---\r?\n/;

const sentences = new Intl.Segmenter("en", { granularity: "sentence" });

type Line = { start: number; end: number; text: string; isCode: boolean };

function* linesOf(content: string): Generator<Line> {
  const bodyStart = FRONT_MATTER.exec(content)?.[0].length ?? 0;
  let fence: string | undefined;
  for (const { 0: text, index } of content.slice(bodyStart).matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)) {
    const mark = FENCE.exec(text)?.[1];
    const line = text.trimEnd();
    yield { start: bodyStart + index, end: bodyStart + index + line.length, text: line, isCode: !!(fence ?? mark) };
    if (mark) fence = fence === mark ? undefined : (fence ?? mark);
  }
}

/** Paragraphs, list items and table rows. Code stays with the words that introduce it. */
function blocksOf(content: string): Passage[] {
  const blocks: Passage[] = [];
  let headings: string[] = [];
  let afterBreak = true;
  let leadIn: Passage | undefined;
  for (const { start, end, text, isCode } of linesOf(content)) {
    const [, hashes, heading] = (!isCode && HEADING.exec(text)) || [];
    if (hashes) headings = [...headings.slice(0, hashes.length - 1), heading ?? ""];
    if (hashes || text === "" || RULE.test(text)) {
      afterBreak = true;
      continue;
    }
    const last = blocks.at(-1);
    const isItem = ITEM_OR_ROW.test(text);
    const continues = isCode || !(afterBreak || isItem);
    if (last?.headings !== headings || !(continues || isItem)) leadIn = undefined;
    else if (!continues && content[last.end - 1] === ":") leadIn ??= last;
    if (leadIn) leadIn.listEnd = end;
    if (last?.headings === headings && (continues || last.end - last.start < SHORTEST)) last.end = end;
    else blocks.push({ start, end, headings });
    afterBreak = false;
  }
  return blocks;
}

/** Where to end a passage within `window`: after a sentence if there is one, else after a word. */
function cutIn(window: string): number {
  // The segmenter would end a sentence at every line break of wrapped text.
  const lastSentence = sentences.segment(window.replace(/\s/g, " ")).containing(window.length - 1)?.index ?? 0;
  if (lastSentence >= SHORTEST) return lastSentence;
  const lastWord = window.search(/\s\S*$/);
  return lastWord >= SHORTEST ? lastWord + 1 : window.replace(/\p{Surrogate}$/u, "").length;
}

function* piecesOf(block: Passage, content: string): Generator<Passage> {
  let { start } = block;
  while (block.end - start > LONGEST) {
    const cut = start + cutIn(content.slice(start, start + LONGEST));
    yield { headings: block.headings, start, end: start + content.slice(start, cut).trimEnd().length };
    start = cut;
  }
  yield { ...block, start };
}

/** Cuts Markdown or plain text into the passages that can be given as answers. */
export function passagesOf(content: string): Passage[] {
  const blocks = blocksOf(content);
  const orWhole = blocks.length > 0 ? blocks : [{ start: 0, end: content.length, headings: [] }];
  return orWhole.flatMap((block) => [...piecesOf(block, content)]).filter(({ start, end }) => end > start);
}

/** A document's own title: its first heading, if nothing comes before it. */
export function titleIn(content: string): string | undefined {
  for (const { text } of linesOf(content)) if (text !== "") return HEADING.exec(text)?.[2];
}
