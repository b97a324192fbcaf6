// The link that `serve` hands to a browser shows among that browser's arguments, where other users can read it. So it
// holds a ticket, which signs in once and soon, and not the operator token.

import { createHmac } from "node:crypto";
import { processWide } from "../process-wide";
import { isSameSecret } from "./secrets";

const LIFE_MS = 120_000;
const spent = processWide("spent tickets", () => new Set<string>());

function ticketUntil(operatorToken: string, end: number): string {
  return `${end}.${createHmac("sha256", operatorToken).update(`sign in until ${end}`).digest("base64url")}`;
}

export function newTicket(operatorToken: string, now: number): string {
  return ticketUntil(operatorToken, now + LIFE_MS);
}

export function spendTicket(operatorToken: string, ticket: string, now: number): boolean {
  const end = Number.parseInt(ticket, 10);
  const isGood = now < end && !spent.has(ticket) && isSameSecret(ticket, ticketUntil(operatorToken, end));
  if (isGood) spent.add(ticket);
  return isGood;
}
