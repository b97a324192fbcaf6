// What the evidence says, in the first person and without figures: a model that is told a number about itself repeats it.

import { greatest } from "d3-array";
import type { CauseCount } from "../../schema/abilities/abilities";
import type { Overview } from "../../schema/figures/views";
import type { Finding } from "../../schema/findings/finding";
import type { Notes } from "../../schema/notes/notes";
import { FEW_ATTEMPTS, judgedCount } from "../figures/strength";
import { wasWishedFirst } from "../figures/wishes-met";
import { offTargetTypes } from "../findings/activity";
import { causeSentences, ghostSentences, hardestAbility } from "./abilities";
import { sayOf } from "./naming";

type Evidence = Pick<Overview, "mind" | "findings" | "lens"> & { causes: CauseCount[]; lessons: string[] };

const RELIABLE = 0.75;
/** A skill is called weak only if the evidence rules out more than this. */
const UNRELIABLE = 0.6;
const EVEN = 0.9;

const SAID_OF: Partial<Record<Finding["kind"], string>> = {
  streak: "I have stayed on one kind of work for longer than I mean to.",
  fragmentation: "My work is scattered over many projects, and few get a second look.",
  "self-rating": "My opinion of my own skills does not match how they turn out.",
};

/** The keys of the skills or abilities that findings of a kind point to. */
function skillsIn(findings: Finding[], kind: Finding["kind"]): (string | undefined)[] {
  return findings.filter((finding) => finding.kind === kind).map(({ rows }) => rows.query.skill ?? rows.query.ability);
}

function activitySentences({ mind }: Evidence): string[] {
  const leading = greatest(
    mind.distribution.filter(({ count }) => count > 0),
    ({ count }) => count,
  );
  if (!leading) return mind.sessions.total > 0 ? ["I have been waking without saying what for."] : [];
  const offTarget = offTargetTypes(mind);
  const isOver = ({ share, target }: (typeof offTarget)[number]): boolean => (share ?? 0) > (target ?? 0);
  return [
    (mind.evenness ?? 0) >= EVEN
      ? "Lately I have spread myself over all my kinds of work."
      : `Lately I have turned to ${leading.label} more than anything else.`,
    ...sayOf(offTarget.filter(isOver), (names) => `I give ${names} more time than I mean to.`),
    ...sayOf(
      offTarget.filter((type) => !isOver(type)),
      (names) => `I have been neglecting ${names}.`,
    ),
  ];
}

/** Null if there is nothing to say. A rule cannot know what the agent values, so that part is left empty. */
export function accountOf(evidence: Evidence): Notes | null {
  const { mind, findings, lens, causes, lessons } = evidence;
  const abilities = mind.abilities.map((tries) => ({ ...tries, failed: tries.recovered + tries.abandoned }));
  // A lone ability says no more than the name that the agent gave its tool.
  const speaksOfAbilities = lens === "abilities" && abilities.length > 1;
  const tried = (speaksOfAbilities ? abilities : mind.skills)
    .filter((skill) => judgedCount(skill) > 0)
    .sort((a, b) => (b.strength ?? 0) - (a.strength ?? 0));
  const reliable = tried.filter(({ strength }) => (strength ?? 0) >= RELIABLE);
  const weak = tried.filter((skill) => judgedCount(skill) >= FEW_ATTEMPTS && (skill.high ?? 1) < UNRELIABLE);
  const weakening = tried.filter(({ key }) => skillsIn(findings, "weakening").includes(key));
  const dropped = abilities.filter(({ key }) => skillsIn(findings, "dropped").includes(key));
  const wishes = mind.wishes.toSorted((a, b) => b.mentions - a.mentions);
  const [wished, trying, acquired] = ["wished", "trying", "acquired"].map((state) =>
    wishes.filter((wish) => wish.state === state),
  );
  const isDwelling = findings.some(({ kind, rows }) => kind === "fixation" && rows.of === "reflections");

  const sentences = [
    ...activitySentences(evidence),
    ...sayOf(reliable, (names) => `I can rely on myself for ${names}.`),
    ...sayOf(weak, (names) => `I often fail at ${names}.`),
    ...sayOf(reliable.length + weak.length === 0 ? tried : [], (names) => `I have been trying my hand at ${names}.`),
    ...(speaksOfAbilities && weak.length === 0 ? hardestAbility(mind) : []),
    ...causeSentences(causes),
    // A model named the aims, and this account reaches the agent unasked.
    ...ghostSentences(mind.ghosts.filter(({ source }) => source !== "aim")),
    ...sayOf(trying ?? [], (names) => `I have begun to practise ${names}.`),
    ...sayOf(wished ?? [], (names) => `I would like to learn ${names}.`),
    ...new Set(findings.flatMap(({ kind }) => SAID_OF[kind] ?? [])),
    ...(isDwelling ? ["One thought keeps coming back to me."] : []),
    ...lessons.map((lesson) => `A lesson of mine: “${lesson}”.`),
  ];
  if (sentences.length === 0 && mind.reflections.total > 0)
    sentences.push("I have been thinking, and have little else to show yet.");
  if (sentences.length === 0) return null;
  return {
    narrative: sentences.join(" "),
    values: [],
    affectCauses: [
      ...sayOf(weakening, (names) => `${names} used to go better`).map((why) => ({ shift: "less sure", why })),
      ...sayOf(acquired?.filter(wasWishedFirst) ?? [], (names) => `I wished for ${names}, and learned it`).map(
        (why) => ({
          shift: "encouraged",
          why,
        }),
      ),
    ],
    openQuestions: [
      ...sayOf([...new Set([...weakening, ...weak])], (names) => `What goes wrong with ${names}?`),
      ...sayOf(dropped, (names) => `Why did I give up on ${names}?`),
      ...sayOf(wished ?? [], (names) => `Where could I first try ${names}?`),
    ],
  };
}
