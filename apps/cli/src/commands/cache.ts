import type { WebfetchEvent } from "webfetch";
import { type CacheAdmin, formatCacheInfo, openCache } from "webfetch/admin";
import { type CommonFlags, optionsFor } from "../session.js";
import { printJson, printNote } from "../terminal/output.js";

export async function cacheFor(flags: CommonFlags): Promise<CacheAdmin> {
  const onEvent = (event: WebfetchEvent): void => {
    if (event.type === "warning") printNote(event.message);
  };
  return openCache({ ...(await optionsFor(flags)), onEvent });
}

export async function cache(
  action: string,
  flags: CommonFlags & { findings?: boolean },
): Promise<void> {
  const admin = await cacheFor(flags);
  if (action === "info") {
    const info = await admin.info();
    return flags.json ? printJson(info) : console.log(formatCacheInfo(info));
  }
  const removed = action === "prune" ? await admin.prune() : await admin.clear(flags);
  if (flags.json) printJson({ removed });
  else
    console.log(
      `Removed ${removed.toLocaleString("en-US")} ${removed === 1 ? "entry" : "entries"}.`,
    );
}
