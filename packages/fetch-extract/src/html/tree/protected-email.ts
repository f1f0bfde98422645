import type { Attributes } from "./attributes.js";

const PROTECTED_LINK = /\/cdn-cgi\/l\/email-protection#([\da-f]+)$/i;

/**
 * Cloudflare replaces whatever looks like an e-mail address, `react@19.1.0` too, and a script puts
 * it back. The first byte is the key with which the others were XORed.
 */
export function decodeProtectedEmail(hex: string | undefined): string | undefined {
  if (!hex || !/^(?:[\da-f]{2}){2,400}$/i.test(hex)) return undefined;
  const bytes = Buffer.from(hex, "hex");
  const key = bytes[0] ?? 0;
  return Buffer.from(bytes.subarray(1).map((byte) => byte ^ key)).toString();
}

/** Turns a protected link back into the `mailto:` that it was. */
export function restoreProtectedLink(attributes: Attributes): void {
  if (!attributes.href?.includes("/email-protection#")) return;
  const address = decodeProtectedEmail(PROTECTED_LINK.exec(attributes.href)?.[1]);
  if (address) attributes.href = `mailto:${address}`;
}
