import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

const SECRET_BYTES = 32;

export function newSecret(prefix = ""): string {
  return prefix + randomBytes(SECRET_BYTES).toString("base64url");
}

/** A plain hash is enough: 256 random bits cannot be guessed, however fast each guess is. */
export function hashSecret(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

export function isSameSecret(offered: string, known: string): boolean {
  return timingSafeEqual(Buffer.from(hashSecret(offered)), Buffer.from(hashSecret(known)));
}
