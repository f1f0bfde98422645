import { type CallContext, type SearchProvider, withDeadline } from "@webfetch/core";
import { chooseProviders, loadProvider } from "../providers/load-providers.js";
import type { Settings } from "../settings/resolve.js";
import type { Parts } from "../stages/parts.js";
import { localFor, searcherFor } from "../stages/search-stage.js";
import { type Check, type Finding, failed } from "./check.js";
import type { Recorder } from "./recorder.js";

/** Any engine that works has hits for it. */
const QUERY = "solar system";

async function checkWeb(
  provider: SearchProvider,
  settings: Settings,
  parts: Parts,
  context: CallContext,
): Promise<Finding> {
  if (settings.offline) return { status: "off", detail: "Not asked, since offline mode is on." };
  const { language, region, safeSearch, hits: count, callTimeoutMs: ms } = settings;
  const started = performance.now();
  const { hits } = await withDeadline(context, { ms, what: "The search" }, (call) =>
    searcherFor([provider], settings, parts).search(
      { query: QUERY, count, language, region, safeSearch },
      call,
    ),
  );
  const host =
    provider.endpoint && URL.canParse(provider.endpoint) && new URL(provider.endpoint).host;
  const found = `${hits.length} ${hits.length === 1 ? "hit" : "hits"} for "${QUERY}"`;
  const detail = `${found}${host ? ` from ${host}` : ""} in ${Math.round(performance.now() - started)} ms.`;
  if (hits.length > 0) return { status: "ok", detail };
  return {
    status: "warning",
    detail,
    fix: "If it searches the whole web, check its engines and filters.",
  };
}

async function checkFolders(
  provider: SearchProvider,
  settings: Settings,
  parts: Parts,
  context: CallContext,
): Promise<Finding> {
  const warnings: string[] = [];
  const { notes } = await searcherFor([provider], settings, parts).search(
    { query: QUERY, count: 1 },
    {
      ...context,
      emit: (event) =>
        event.type === "warning" ? warnings.push(event.message) : context.emit(event),
    },
  );
  const [first, ...more] = [...notes, ...warnings];
  if (!first)
    return { status: "ok", detail: `Indexed ${settings.dirs?.join(", ") ?? "its files"}.` };
  return { status: "warning", detail: more.length > 0 ? `${first} (${more.length} more.)` : first };
}

/** One real search of each provider, alone, past the cache but within its pace and cooldowns. */
export async function checkProviders(
  settings: Settings,
  parts: Parts,
  context: CallContext,
  recorder?: Recorder,
): Promise<Check[]> {
  const local = localFor(settings, parts);
  const providerSettings = { ...settings, home: parts.home, local };
  const checks = chooseProviders(providerSettings).map(async (choice): Promise<Check> => {
    let name = typeof choice === "string" ? choice : choice.name;
    try {
      const provider = await loadProvider(choice, providerSettings);
      name = provider.name;
      const check = provider.supports?.files ? checkFolders : checkWeb;
      const http = recorder?.recording(name, parts.http) ?? parts.http;
      return {
        part: "provider",
        name,
        ...(await check(provider, settings, { ...parts, http }, context)),
      };
    } catch (thrown) {
      return { part: "provider", name, ...failed(thrown) };
    }
  });
  return Promise.all(checks).finally(() => local?.close());
}
