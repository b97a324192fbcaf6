// A first sentence for a lesson. It may hold what a tool printed, so it goes to the operator and never to the agent.

import { greatest, groups } from "d3-array";
import { counted, shorten } from "../../common/words";
import type { MissingKind } from "../../schema/abilities/causes";
import { LESSON_LIMITS } from "../../schema/lessons/terms";
import { termsOf } from "../findings/trouble/marking";

export type Call = {
  /** Its program, if it names one. */
  tool: string;
  isProgram: boolean;
  ability: string | null;
  worked: boolean;
  signature: string | null;
  missingKind: MissingKind | null;
  missingName: string | null;
};

export type Drafted = { text: string; basis: string };

type Remedy = { kind: "instead" | "first" | "edit"; failed: string; tool: string };

/** A remedy is among the next few calls. */
const REACH = 15;
/** These follow any error, and cure none. */
const LOOKING = new Set([null, "reading", "searching"]);
const LEAST = { sessions: 2, share: 0.4 };

function isLookingAround({ ability, isProgram }: Call): boolean {
  return !isProgram || LOOKING.has(ability);
}

/** `calls` begin with the one that failed. */
function remediesIn([failure, ...later]: Call[]): Remedy[] {
  if (!failure) return [];
  const { tool: failed } = failure;
  const next = later.slice(0, REACH);
  const retry = next.findIndex(({ tool, worked }) => tool === failed && worked);
  if (retry >= 0) {
    const isMended = next.slice(0, retry).some(({ ability }) => ability === "editing");
    if (isMended) return [{ kind: "edit", failed, tool: failed }];
    const between = next.slice(0, retry).filter((call) => call.worked && !isLookingAround(call));
    return [...new Set(between.map(({ tool }) => tool))].map((tool) => ({ kind: "first", failed, tool }));
  }
  const standIn = next.find((call) => call.worked && call.ability !== null && call.ability === failure.ability);
  return standIn ? [{ kind: "instead", failed, tool: standIn.tool }] : [];
}

function commonest<Item>(items: Item[], key: (item: Item) => unknown): Item[] {
  return greatest(groups(items, key), ([, same]) => same.length)?.[1] ?? [];
}

/** Each of `sessions` is the calls of one, from its first that gave the error. */
export function draftOnError(signature: string, sessions: Call[][]): Drafted {
  const line = signature.replace(/^<\w+>:? /, "");
  const remedies = commonest(sessions.flatMap(remediesIn), (remedy) => JSON.stringify(remedy));
  const [remedy] = remedies;
  if (remedy && remedies.length >= Math.max(LEAST.sessions, LEAST.share * sessions.length)) {
    const { kind, failed, tool } = remedy;
    const share = `In ${remedies.length} of the last ${counted(sessions.length, "session")} with this error`;
    if (kind === "edit")
      return {
        text: `Write your changes so that \`${failed}\` does not report this: ${line}`,
        basis: `${share}, \`${failed}\` passed once files had been edited. Say how to get it right at once.`,
      };
    return kind === "instead"
      ? {
          text: `Use \`${tool}\` instead of \`${failed}\`, which fails here.`,
          basis: `${share}, \`${tool}\` then worked in place of \`${failed}\`.`,
        }
      : {
          text: `Run \`${tool}\` before \`${failed}\`, which otherwise fails here.`,
          basis: `${share}, \`${failed}\` worked once \`${tool}\` had run.`,
        };
  }
  const [failure] = commonest(
    sessions.flatMap(([first]) => first ?? []),
    ({ tool, missingName }) => missingName ?? tool,
  );
  if (failure?.missingName)
    return {
      text: `The ${failure.missingKind} \`${failure.missingName}\` is not available here, so do without it.`,
      basis: "The error says that it is missing. The record does not show what works instead, so add that if you know.",
    };
  return {
    text: `Avoid this error${failure ? ` from \`${failure.tool}\`` : ""}: ${line}`,
    basis: "The record does not show what makes this error go away. Add what the agent should do.",
  };
}

/** The words of the first quote that most of the others have too. They mark the matter, whatever the wording. */
export function phraseOf(quotes: string[]): string | null {
  const [first = "", ...others] = quotes;
  const terms = others.map(termsOf);
  const isShared = (word: string): boolean =>
    [...termsOf(word)].some((term) => terms.filter((other) => other.has(term)).length >= terms.length / 2);
  const shared = first.split(/[\s,()]+/).filter((word) => !/\d/.test(word) && isShared(word));
  const phrase = others.length > 0 && termsOf(shared.join(" ")).size >= 2 ? shared.join(" ") : first;
  return shorten(phrase, LESSON_LIMITS.phraseLength - 1) || null;
}

export function draftOnWords(kind: string, quote: string | undefined): Drafted {
  if (!quote)
    return {
      text: "Before you repeat what your last sessions did, check whether it changed anything. If not, do something else.",
      basis: "The finding quotes nothing that marks the mistake. Give such words, or add the lesson with no trial.",
    };
  const words = `“${shorten(quote, 160)}”`;
  if (kind === "correction")
    return {
      text: `You have often been told this, so do it unasked: ${words}`,
      basis: "It quotes the latest correction. Reword it so that it stands alone.",
    };
  const text =
    kind === "rut"
      ? `You keep repeating ${words}. If nothing has changed, do something else, or end the session.`
      : `You keep meeting this: ${words}. Mend its cause, or tell your operator what you need.`;
  return { text, basis: "It quotes what the agent keeps writing. Add what it should do instead." };
}
