import { createHmac } from "node:crypto";
import { parse, serialize } from "cookie";
import { settings } from "../settings";
import { isSameSecret } from "./secrets";

const LIFETIME_SECONDS = 60 * 60 * 24 * 90;

function derive(purpose: string): string {
  return createHmac("sha256", settings().operatorToken).update(purpose).digest("hex");
}

/** Cookies ignore the port, so each instance on a host needs a name of its own. */
function cookieName(): string {
  return `mindpage_${derive("cookie name").slice(0, 8)}`;
}

function setCookie(value: string, maxAge: number, secure: boolean): string {
  return serialize(cookieName(), value, { httpOnly: true, sameSite: "lax", path: "/", maxAge, secure });
}

/** The cookie is derived from the operator token: it does not reveal the token, and a new token signs everyone out. */
export function signInCookie({ secure }: { secure: boolean }): string {
  return setCookie(derive("cookie value"), LIFETIME_SECONDS, secure);
}

export function signOutCookie(): string {
  return setCookie("", 0, false);
}

export function hasOperatorCookie(headers: Headers): boolean {
  const offered = parse(headers.get("cookie") ?? "")[cookieName()];
  return offered !== undefined && isSameSecret(offered, derive("cookie value"));
}
