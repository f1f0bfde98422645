import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import {
  localhostAllowedHostnames,
  validateHostHeader,
  validateOriginHeader,
} from "@modelcontextprotocol/server";
import { Refusal } from "./refusal.js";
import type { HttpSettings } from "./settings.js";

export function asUrlHost(host: string): string {
  return host.includes(":") ? `[${host}]` : host;
}

/** Stops web pages from using the server, also under a name of theirs that resolves to it. */
export function checkHostAndOrigin(
  { headers, socket }: IncomingMessage,
  settings: HttpSettings,
): void {
  const reachedAt = asUrlHost((socket.localAddress ?? "").replace(/^::ffff:/, ""));
  const names = [
    ...localhostAllowedHostnames(),
    asUrlHost(settings.host),
    reachedAt,
    ...settings.names,
  ];
  if (!validateHostHeader(headers.host, names).ok) {
    throw new Refusal(403, "This host name is not the server's. Add it with --name.");
  }
  if (
    !validateOriginHeader(headers.origin, [...localhostAllowedHostnames(), ...settings.origins]).ok
  ) {
    throw new Refusal(403, "This origin is not allowed. Add it with --origin.");
  }
}

export function checkToken({ headers }: IncomingMessage, { token }: HttpSettings): void {
  if (token === undefined) return;
  const [, given = ""] = /^Bearer +(.+)$/i.exec(headers.authorization ?? "") ?? [];
  // Digests have one length, so the comparison takes the same time whatever was sent.
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  if (!timingSafeEqual(digest(given), digest(token))) {
    throw new Refusal(401, "Send the server's token as Authorization: Bearer TOKEN.", {
      "www-authenticate": 'Bearer realm="webfetch"',
    });
  }
}
