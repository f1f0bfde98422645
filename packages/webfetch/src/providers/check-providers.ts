import { WebfetchError } from "@webfetch/core";
import { type PipelineOptions, resolveSettings } from "../settings/resolve.js";
import { SETTINGS } from "../settings/table.js";
import { homeOf } from "../stages/parts.js";
import { notFound } from "./load-plugin.js";
import { BUILT_IN_PROVIDERS, builtInName } from "./load-providers.js";
import { findPlugin } from "./plugin-files.js";

/** The setting without which a built-in provider can't search. */
const NEEDS: Partial<Record<string, keyof typeof SETTINGS>> = {
  searxng: "searxngUrl",
  brave: "braveApiKey",
  jina: "jinaApiKey",
  serper: "serperApiKey",
  local: "dirs",
};

/**
 * Throws `invalid_setting` now for a named provider that does not exist or lacks its setting, which
 * a pipeline reports only on its first search. It loads no provider, for callers that can't wait.
 */
export function checkProviders(options: PipelineOptions = {}): void {
  const settings = resolveSettings(options);
  const home = homeOf(settings);
  for (const choice of settings.providers ?? []) {
    if (typeof choice !== "string") continue;
    const specifier = choice.trim();
    const name = builtInName(specifier);
    if (!name && !findPlugin(specifier, home)) throw notFound(specifier, BUILT_IN_PROVIDERS, home);
    const need = name && NEEDS[name];
    if (!need || settings[need] || (name === "searxng" && settings.endpoints.searxng)) continue;
    throw new WebfetchError(
      "invalid_setting",
      `The provider ${name} needs ${SETTINGS[need].variable}.`,
      {
        hint: "Set it, or take the provider out of WEBFETCH_PROVIDERS.",
      },
    );
  }
}
