import type { Delivery, DeliveryResults, RememberedRow } from "../schema/imports/deliveries";
import type { ImportInput, ImportMemory } from "../schema/imports/imports";
import type { SourceInput } from "../schema/imports/source";
import { isFinishedBy } from "../schema/imports/terms";
import { ApiError, type Requester } from "./request";

const NOTHING = { created: 0, updated: 0, unchanged: 0, removed: 0, notices: [] };

/** What the server remembers of an agent's imports; undefined if there is no such agent. */
export async function recallImports(request: Requester, agent: string): Promise<ImportMemory | undefined> {
  try {
    return await request("GET /api/v1/agents/{agent}/import-memory", { agent });
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  }
}

/** One import on the server. It begins with its first batch, so that one that finds nothing leaves nothing behind. */
export class ImportRun {
  private about: ImportInput = { sources: [], choices: [] };
  private isOpen = false;

  /** A `memory` without an instance stands for an agent that is still to be made. With an `id`, it goes on with that import. */
  constructor(
    private readonly request: Requester,
    private readonly agent: string,
    public memory: ImportMemory,
    private id?: string,
  ) {}

  announce(about: ImportInput): void {
    this.about = about;
  }

  async rowsOf(file: string): Promise<RememberedRow[]> {
    const parts: RememberedRow[][] = [];
    for (let hasMore = true; hasMore; ) {
      const query = { file, part: parts.length };
      const answer = await this.request("GET /api/v1/agents/{agent}/import-memory/rows", { agent: this.agent, query });
      parts.push(answer.rows);
      hasMore = answer.hasMore;
    }
    return parts.flat();
  }

  /** A batch that is refused as a whole comes back with every row rejected. An empty one goes only to finish an import. */
  readonly send = async (body: Delivery): Promise<DeliveryResults> => {
    const isUnfinished =
      this.isOpen || this.memory.unfinished.some((sources) => isFinishedBy(sources, this.about.sources));
    if (Object.keys(body.rows).length === 0 && !isUnfinished) return {};
    const id = await this.begin();
    try {
      const results = await this.request("POST /api/v1/agents/{agent}/imports/{id}", { agent: this.agent, id, body });
      this.isOpen = !body.last;
      return results;
    } catch (error) {
      const refused = Object.entries(body.rows);
      if (!(error instanceof ApiError) || ![413, 422].includes(error.status) || refused.length === 0) throw error;
      await this.send({ rows: {}, last: body.last });
      const rejectedOf = (rows: unknown[]): object[] => rows.map((_, index) => ({ index, message: error.message }));
      return Object.fromEntries(refused.map(([kind, rows]) => [kind, { ...NOTHING, rejected: rejectedOf(rows) }]));
    }
  };

  async finish(delivered: SourceInput[]): Promise<string | undefined> {
    const { agent, about, memory } = this;
    const spelled = (choice: object): string =>
      JSON.stringify(
        Object.entries(choice)
          .filter(([, value]) => value !== undefined)
          .sort(),
      );
    const latest = memory.choices.slice(-about.choices.length).map(spelled);
    if (memory.instance && about.choices.some((choice, index) => spelled(choice) !== latest[index])) await this.begin();
    for (const body of delivered) await this.request("POST /api/v1/agents/{agent}/sources", { agent, body });
    return this.id;
  }

  private async begin(): Promise<string> {
    const { request, agent } = this;
    if (!this.memory.instance) {
      await request("PUT /api/v1/agents/{agent}", { agent, body: {} });
      this.memory = { ...this.memory, ...(await request("GET /api/v1/agents/{agent}/pulse", { agent })) };
    }
    this.id ??= (await request("POST /api/v1/agents/{agent}/imports", { agent, body: this.about })).id;
    return this.id;
  }
}
