import { type SearchProvider, WebfetchError } from "@webfetch/core";
import type { PluginSettings } from "./load-plugin.js";

export interface ProviderSettings extends PluginSettings {
  providers?: (string | SearchProvider)[];
  searxngUrl?: string;
  braveApiKey?: string;
  jinaApiKey?: string;
  tavilyApiKey?: string;
  serperApiKey?: string;
  keenableApiKey?: string;
  parallelApiKey?: string;
  exaApiKey?: string;
  braveStorageMs?: number;
  contact?: string;
  /** By provider name. */
  endpoints?: Record<string, string>;
  /** What the name `local` stands for. */
  local?: SearchProvider;
}

type Loader = (settings: ProviderSettings, endpoint?: string) => Promise<SearchProvider>;

const LOADERS = {
  searxng: async ({ searxngUrl }, endpoint) =>
    (await import("@webfetch/provider-searxng")).searxng({ baseUrl: endpoint ?? searxngUrl }),
  brave: async ({ braveApiKey: apiKey, braveStorageMs: maxStorageMs }, endpoint) =>
    (await import("@webfetch/provider-brave")).brave({ apiKey, endpoint, maxStorageMs }),
  jina: async ({ jinaApiKey: apiKey }, endpoint) =>
    (await import("@webfetch/provider-jina")).jina({ apiKey, endpoint }),
  tavily: async ({ tavilyApiKey: apiKey }, endpoint) =>
    (await import("@webfetch/provider-tavily")).tavily({ apiKey, endpoint }),
  serper: async ({ serperApiKey: apiKey }, endpoint) =>
    (await import("@webfetch/provider-serper")).serper({ apiKey, endpoint }),
  duckduckgo: async (_, endpoint) =>
    (await import("@webfetch/provider-duckduckgo")).duckduckgo({ endpoint }),
  keenable: async ({ keenableApiKey: apiKey }, endpoint) =>
    (await import("@webfetch/provider-keenable")).keenable({ apiKey, endpoint }),
  parallel: async ({ parallelApiKey: apiKey }, endpoint) =>
    (await import("@webfetch/provider-parallel")).parallel({ apiKey, endpoint }),
  exa: async ({ exaApiKey: apiKey }, endpoint) =>
    (await import("@webfetch/provider-exa")).exa({ apiKey, endpoint }),
  wikipedia: async ({ contact }, endpoint) =>
    (await import("@webfetch/provider-wikipedia")).wikipedia({ contact, endpoint }),
  async local({ local }) {
    if (local) return local;
    throw new WebfetchError("invalid_setting", "The local provider has no folder to search.", {
      hint: "Set WEBFETCH_DIRS, or pass --dir FOLDER.",
    });
  },
} satisfies Record<string, Loader>;

type BuiltInName = keyof typeof LOADERS;

export const BUILT_IN_PROVIDERS = Object.keys(LOADERS) as readonly BuiltInName[];

const KEYLESS: BuiltInName[] = ["duckduckgo", "keenable", "parallel", "exa", "tavily", "wikipedia"];

/** The first release took these for plugin packages, so a plugin that has one keeps it. */
const ONCE_FREE: BuiltInName[] = ["keenable", "parallel", "exa"];

export function builtInName(name: string): BuiltInName | undefined {
  return BUILT_IN_PROVIDERS.find((builtIn) => builtIn === name.toLowerCase());
}

/** Who is asked, in order: those named; else the folders; else those configured; else the keyless. */
export function chooseProviders(settings: ProviderSettings): (string | SearchProvider)[] {
  if (settings.providers?.length) {
    const named = settings.providers.map((each) =>
      typeof each === "string" ? (builtInName(each.trim()) ?? each.trim()) : each,
    );
    return [...new Set(named)];
  }
  if (settings.local) return ["local"];
  // The keys of Keenable, Parallel and Exa are no switches: people have them set for other tools.
  const switches = {
    searxng: settings.searxngUrl ?? settings.endpoints?.searxng,
    brave: settings.braveApiKey,
    jina: settings.jinaApiKey,
    tavily: settings.tavilyApiKey,
    serper: settings.serperApiKey,
  };
  const configured = Object.entries(switches).flatMap(([name, value]) => (value ? name : []));
  return configured.length > 0 ? configured : KEYLESS;
}

/** Throws `invalid_setting` for an unknown name, or a built-in provider that lacks its key. */
export async function loadProvider(
  choice: string | SearchProvider,
  settings: ProviderSettings,
): Promise<SearchProvider> {
  if (typeof choice !== "string") return choice;
  const name = builtInName(choice);
  if (!name)
    return (await import("./load-plugin.js")).loadPlugin(choice, settings, BUILT_IN_PROVIDERS);
  const mayBePlugin = ONCE_FREE.includes(name) && Boolean(settings.providers?.length);
  const plugin =
    mayBePlugin && (await (await import("./load-plugin.js")).loadNamesake(name, settings));
  return plugin || LOADERS[name](settings, settings.endpoints?.[name]);
}

/** The providers that the settings call for. Only their packages are imported. */
export function loadProviders(settings: ProviderSettings): Promise<SearchProvider[]> {
  return Promise.all(chooseProviders(settings).map((choice) => loadProvider(choice, settings)));
}
