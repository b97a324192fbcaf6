import { MindpageError } from "../../schema/errors";

export function notFound(what: string, id: string): never {
  throw new MindpageError("not_found", `There is no ${what} "${id}".`);
}
