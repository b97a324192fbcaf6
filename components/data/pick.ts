/** The parameters of a page's address that go on to a query. The server's seed and the browser must agree on them. */
export function pickQuery<Query>(params: Record<string, string | undefined>, names: readonly string[]): Query {
  return Object.fromEntries(names.flatMap((name) => (params[name] ? [[name, params[name]]] : []))) as Query;
}
