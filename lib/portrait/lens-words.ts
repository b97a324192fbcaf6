import type { Lens } from "../schema/figures/lens";

type Noun = [singular: string, plural: string];

type Words = {
  title: string;
  spoke: Noun;
  /** What a spoke is judged on, and what a good one did. */
  unit: Noun;
  worked: string;
  /** What a spoke's length says. */
  length: string;
};

export const LENS_WORDS: Record<Lens, Words> = {
  abilities: {
    title: "Abilities",
    spoke: ["ability", "abilities"],
    unit: ["call", "calls"],
    worked: "worked the first time",
    length: "how surely it works the first time",
  },
  tools: {
    title: "Tools",
    spoke: ["tool", "tools"],
    unit: ["call", "calls"],
    worked: "worked",
    length: "how surely it works",
  },
  activities: {
    title: "Activities",
    spoke: ["activity", "activities"],
    unit: ["session", "sessions"],
    worked: "completed",
    length: "how surely it finishes",
  },
};
