import type { ShareInput } from "@/lib/schema/shares/shares";
import { pickQuery } from "../data/pick";
import type { UrlState } from "../data/use-url-state";

export const DEFAULT_SHARE: ShareInput = {
  lens: "auto",
  snapshot: null,
  hiddenSkills: [],
  hideWishes: false,
  includeGhosts: false,
  includeActivity: false,
};

const SWITCHES = ["hideWishes", "includeGhosts", "includeActivity"] as const;

/** The choices of a link that is being made, as the page's address keeps them. */
export function paramsOf(choices: ShareInput): UrlState {
  return {
    lens: choices.lens,
    snapshot: choices.snapshot ?? undefined,
    hide: choices.hiddenSkills.join("\n"),
    ...Object.fromEntries(
      SWITCHES.map((name) => [name, choices[name] === DEFAULT_SHARE[name] ? "" : `${choices[name]}`]),
    ),
  };
}

export function choicesIn(params: UrlState): ShareInput {
  return {
    ...DEFAULT_SHARE,
    ...pickQuery<Partial<ShareInput>>(params, ["lens", "snapshot"]),
    ...(params.hide && { hiddenSkills: params.hide.split("\n") }),
    ...Object.fromEntries(SWITCHES.flatMap((name) => (params[name] ? [[name, params[name] === "true"]] : []))),
  };
}
