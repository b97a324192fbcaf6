import { ERROR_STATUS, isMindpageError, MindpageError } from "../../schema/errors";
import { outageCause } from "../db/outage";
import { log } from "../log";

const RETRY_SECONDS = { unavailable: "2", throttled: "60" };

/** What to tell the caller about anything thrown. What they cannot mend is logged. */
export function toFailure(thrown: unknown): MindpageError {
  if (isMindpageError(thrown)) return thrown;
  const outage = outageCause(thrown);
  if (outage) {
    log(`The database is unavailable: ${outage}.`);
    return new MindpageError("unavailable", `The database is unavailable (${outage}). Send the request again shortly.`);
  }
  log(`Unexpected failure: ${thrown instanceof Error ? thrown.stack : thrown}`);
  return new MindpageError("internal", "Something went wrong in the server. Its log has the cause.");
}

export function failureHeaders({ code }: MindpageError): Record<string, string> {
  if (code === "unauthenticated") return { "www-authenticate": "Bearer" };
  return code === "unavailable" || code === "throttled" ? { "retry-after": RETRY_SECONDS[code] } : {};
}

export function failureResponse(failure: MindpageError): Response {
  const { code, message, details } = failure;
  return Response.json(
    { error: { code, message }, ...details },
    { status: ERROR_STATUS[code], headers: failureHeaders(failure) },
  );
}
