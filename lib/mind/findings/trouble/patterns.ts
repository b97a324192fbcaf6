// How the marks are put together.

export function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join("|"), "iu");
}

/** Whole words, or their beginnings where they end in a star. */
export function words(list: string): string {
  const forms = list.split(/,\s+/).map((form) => form.replaceAll("*", "\\p{L}*"));
  return `(?<![\\p{L}\\p{N}_/.-])(?:${forms.join("|")})(?![\\p{L}\\p{N}_/]|[.-]\\p{L})`;
}

export const NEGATION = words(
  "no, not, zero, 0, without, none, nothing, never, keine?, ohne, sin, sem, sans, aucune?, pas d, без, нет, không có",
);
