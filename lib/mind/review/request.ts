// The one request of a review: the instructions, and an excerpt that fits.

import { sum } from "d3-array";
import { withoutSecrets } from "../../common/secrets";
import type { ReviewRequest } from "../../schema/review/review";
import { CLOSING, INSTRUCTIONS } from "./instructions";
import { type Material, PARTS, type Part } from "./parts";

const MOST = { characters: 96_000, tokens: 45_000, answerTokens: 4000 };
const HEADINGS_LENGTH = 800;
const TAG = /<(?=\s*\/?\s*excerpt)/gi;

/** Dates and paths take more tokens than prose does. Outside ASCII, a character is often a token of its own. */
export function tokensIn(text: string): number {
  const ascii = text.replace(/\P{ASCII}+/gu, "").length;
  return Math.ceil(ascii / 3 + (text.length - ascii));
}

function fitted(part: Part, material: Material, room: number): { text: string; isWhole: boolean } {
  let text = "";
  for (const block of part.blocks(material, room)) {
    if (text.length + block.length >= room)
      return { text: text || block.slice(0, room).toWellFormed(), isWhole: false };
    if (block) text += `${block}\n`;
  }
  return { text, isWhole: text.length < room / 2 };
}

/** Each part gets its share of the room, and then those that had more to say share what the others left. */
function textsOf(material: Material, room: number): Map<Part, string> {
  const roomOf = (part: Part, among: Part[], all: number): number =>
    (all * part.share) / sum(among, ({ share }) => share);
  const first = new Map(PARTS.map((part) => [part, fitted(part, material, roomOf(part, PARTS, room))]));
  const longer = PARTS.filter((part) => !first.get(part)?.isWhole);
  let left = room - sum(first, ([part, { text }]) => (longer.includes(part) ? 0 : text.length));
  const texts = new Map(Array.from(first, ([part, { text }]) => [part, text]));
  for (const [index, part] of longer.entries()) {
    const { text } = fitted(part, material, roomOf(part, longer.slice(index), left));
    texts.set(part, text);
    left -= text.length;
  }
  return texts;
}

function requestIn(material: Material, room: number): ReviewRequest {
  const parts = Array.from(textsOf(material, room), ([{ title }, text]) => ({
    title,
    text: withoutSecrets(text).replace(TAG, "‹").trimEnd(),
  })).filter(({ text }) => text !== "");
  const body = parts.map(({ title, text }) => `## ${title}\n${text}`).join("\n\n");
  const excerpt = `<excerpt>\n${body}\n</excerpt>\n\n${CLOSING}`;
  return {
    instructions: INSTRUCTIONS,
    excerpt,
    parts: parts.map(({ title, text }) => ({ title, characters: text.length })),
    characters: INSTRUCTIONS.length + excerpt.length,
    tokens: tokensIn(INSTRUCTIONS + excerpt),
  };
}

/** `context` is the model's, in tokens, and has to hold the answer too. */
export function requestOf(material: Material, context = Number.POSITIVE_INFINITY): ReviewRequest {
  const mostTokens = Math.min(MOST.tokens, context - Math.min(MOST.answerTokens, context / 4));
  let room = Math.min(MOST.characters, 3 * mostTokens) - INSTRUCTIONS.length - CLOSING.length - HEADINGS_LENGTH;
  for (;;) {
    const request = requestIn(material, room);
    const over = Math.max(request.tokens / mostTokens, request.characters / MOST.characters);
    if (over <= 1) return request;
    room *= 0.95 / over;
  }
}
