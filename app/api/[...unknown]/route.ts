import { MindpageError } from "@/lib/schema/errors";
import { failureResponse } from "@/lib/server/http/failure";

function noSuchRoute(): Response {
  return failureResponse(new MindpageError("not_found", "There is no such route. /api/openapi.json lists them all."));
}

export { noSuchRoute as DELETE, noSuchRoute as GET, noSuchRoute as PATCH, noSuchRoute as POST, noSuchRoute as PUT };
