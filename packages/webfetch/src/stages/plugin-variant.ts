import { hash } from "node:crypto";
import type { Format, SiteHandler } from "@webfetch/core";

/**
 * Stands for these plugins in the keys of what they made; nothing if there are none. Their methods'
 * source counts too, so that an edit is seen even if `version` was forgotten.
 */
export function pluginVariant(
  formats: readonly Format[] = [],
  siteHandlers: readonly SiteHandler[] = [],
): string | undefined {
  if (formats.length + siteHandlers.length === 0) return undefined;
  const traits = [
    formats.map(({ name, version, mediaTypes, extensions, maxBytes, sniff, read }) => [
      [name, version, `${sniff}`, `${read}`],
      [mediaTypes, extensions, maxBytes],
    ]),
    siteHandlers.map(({ name, version, matches, read }) => [
      name,
      version,
      `${matches}`,
      `${read}`,
    ]),
  ];
  return hash("sha256", JSON.stringify(traits));
}
