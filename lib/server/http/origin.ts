import { settings } from "../settings";

/** The address under which others reach this server, for links that leave the page. */
export function publicOrigin(headers: Headers): string {
  return settings().publicUrl ?? `http://${headers.get("host")}`;
}
