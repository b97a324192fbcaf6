import { isPlainWord } from "../promises/plain-words";

const MOST_WORDS = 8;
const BEGINS_A_PHRASE = /^(?:of|for|to|in|into|on|at|by|with|from|about|across|through|that|which|while|where|if|or)$/i;

/** Each captures what is wished for. They are narrow on purpose: a wrong suggestion costs the operator's trust. */
const WORDINGS = [
  /\bI (?:really |often |still |do )?wish (?:that )?I (?:could|knew how to|were able to|was able to|had a way to) (.+)/i,
  /\bI (?:really |still )?(?:need|want|lack|could use|wish I had) (?:a|an|some) (?:new |better |proper )?(?:skill|tool|way) (?:for|to|in) (.+)/i,
  /\bI (?:really |still )?(?:need|want|lack|could use|wish I had) (?:a|an) (?!new |better )((?:[\p{L}\p{N}-]+ ){1,3}?)(?:skill|tool)\b/iu,
  /\bI(?: would|['’]d) (?:like|love) to (?:learn(?: how)?(?: to)?|be able to) (.+)/i,
  /\bif only I (?:could|knew how to) (.+)/i,
  /我(?:真|很)?(?:希望|想)(?:我|自己)?(?:能够|能|可以|会|学会)(.+)/,
];

const END_OF_CLAUSE =
  /[.,;:!?()"“”—–，。；！？]| - | (?:so|because|but|and|instead|rather|without|when|before|after|like|as|properly|myself|better)\b/i;

/** A long wish ends before one of its phrases, and one without such a place is no name for anything. */
function wholePhrases(words: string[]): string[] {
  if (words.length <= MOST_WORDS) return words;
  const end = words.findLastIndex((word, index) => index <= MOST_WORDS && BEGINS_A_PHRASE.test(word));
  return words.slice(0, Math.max(0, end));
}

/** What a reflection says that it would like to be able to do. */
export function wishesInWording(text: string): string[] {
  return text.split(/(?<=[.!?。！？\n])/).flatMap((sentence) => {
    const wanted = WORDINGS.map((wording) => wording.exec(sentence)?.[1]).find(Boolean) ?? "";
    const [clause = ""] = wanted.split(END_OF_CLAUSE);
    const phrase = wholePhrases(clause.trim().split(/\s+/)).join(" ").slice(0, 80).toWellFormed();
    const namesSomething = phrase.split(" ").some((word) => word !== "" && !isPlainWord(word.toLowerCase()));
    return namesSomething ? [phrase.charAt(0).toUpperCase() + phrase.slice(1)] : [];
  });
}
