const MASKS = /(?:“…”|<(?:path|n|id|name|url)>)(?:[\s,:]*(?:“…”|<(?:path|n|id|name|url)>))*/g;

/** A signature's masks are for counting, and a person reads past them. */
export function withoutMasks(text: string): string {
  return text.replace(MASKS, "…").replace(/^…[:,] /, "");
}
