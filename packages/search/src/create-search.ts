import { createHash } from "node:crypto";
import {
  type CallContext,
  defineProvider,
  type Http,
  normalizeDomain,
  type Pace,
  type Pacer,
  type Searcher,
  type SearchProvider,
  type SearchQuery,
  WebfetchError,
} from "@webfetch/core";
import type { PacedProvider } from "./ask.js";
import { fallbackPacer } from "./fallback-pacer.js";
import { hitList } from "./hit-list.js";
import { isDecisive, isFailure, type Outcome } from "./outcome.js";
import { createRateLimiter, type RateLimiter } from "./rate-limiter.js";
import { askWith, failover, fusion } from "./strategies.js";

export interface SearchOptions {
  /** In order of preference. A provider of local files is always asked, beside the others. */
  providers: readonly SearchProvider[];
  http: Http;
  /** Shares pacing and cooldowns between processes. Without one they are kept in memory. */
  pacer?: Pacer;
  /** Asks every provider and merges their lists. By default the first that answers is used. */
  fusion?: boolean;
  /** By provider name. Replaces the pace that the provider declares or its engine announces. */
  paces?: Record<string, Pace>;
  /** How long a provider may take before the next is started beside it. Defaults to 4 seconds. */
  hedgeMs?: number;
  /** How long one request to a provider may take. Defaults to 12 seconds. */
  timeoutMs?: number;
}

const SETTINGS = { language: "language", region: "region", safeSearch: "safe search" } as const;

const unlimited: RateLimiter = async () => ({ kind: "go", leave: async () => undefined });

function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

function normalizeDomains(domains: string[] | undefined): string[] | undefined {
  if (!domains?.length) return undefined;
  const hosts = domains.map((domain) => {
    const host = normalizeDomain(domain);
    if (host) return host;
    throw new WebfetchError("invalid_argument", `${JSON.stringify(domain)} is not a domain.`, {
      hint: "Give a host name, as in docs.python.org.",
    });
  });
  return [...new Set(hosts)];
}

/** These come from the operator, so the operator is told, once, and the model's replies are spared. */
function createSettingsWarning(): (
  outcome: Outcome,
  query: SearchQuery,
  call: CallContext,
) => void {
  const told = new Set<string>();
  return ({ provider: { name, supports } }, query, { emit }) => {
    for (const setting of Object.keys(SETTINGS) as (keyof typeof SETTINGS)[]) {
      const isIgnored = query[setting] && query[setting] !== "off" && !supports?.[setting];
      const message = `${name} ignores the ${SETTINGS[setting]} setting.`;
      if (!isIgnored || supports?.files || told.has(message)) continue;
      told.add(message);
      emit({ type: "warning", message });
    }
  };
}

/** A slower provider further down the list was not needed, so its being called off is no failure. */
function upToAnswer(outcomes: Outcome[]): Outcome[] {
  const winner = outcomes.findIndex(isDecisive);
  return outcomes.filter((outcome, place) => winner < 0 || place <= winner || !isFailure(outcome));
}

/** Several providers as one. */
export function createSearch(options: SearchOptions): Searcher {
  const { http, paces = {}, hedgeMs = 4000, timeoutMs = 12_000 } = options;
  if (options.providers.length === 0) {
    throw new WebfetchError("invalid_setting", "There is no search provider.", {
      hint: "Name at least one in WEBFETCH_PROVIDERS.",
    });
  }
  const updatePace = fallbackPacer(options.pacer);
  const candidates = options.providers.map((given): PacedProvider => {
    // A provider written as a plain object gets the same checks as any other.
    const provider = defineProvider(given);
    const { name, endpoint, account, pace } = provider;
    if (provider.supports?.files) return { provider, limiter: unlimited };
    const key = `${name}:${digest([endpoint, account])}`;
    return {
      provider,
      limiter: createRateLimiter(
        key,
        { chosen: paces[name] ?? paces[name.toLowerCase()], declared: pace },
        updatePace,
      ),
    };
  });
  const local = candidates.filter(({ provider }) => provider.supports?.files);
  const web = candidates.filter((candidate) => !local.includes(candidate));
  const isFused = Boolean(options.fusion) && web.length > 1;
  const warnOfSettings = createSettingsWarning();

  return {
    id: digest([isFused, candidates.map(({ provider }) => [provider.name, provider.endpoint])]),
    async search(asked, call) {
      const query = {
        ...asked,
        includeDomains: normalizeDomains(asked.includeDomains),
        excludeDomains: normalizeDomains(asked.excludeDomains),
      };
      const plan = { query, http, hedgeMs, timeoutMs };
      const groups = await Promise.all([
        ...local.map((candidate) => askWith(failover, [candidate], plan, call)),
        isFused
          ? askWith(fusion, web, plan, call)
          : askWith(failover, web, plan, call).then(upToAnswer),
      ]);
      const outcomes = groups.flat();
      for (const outcome of outcomes.filter(isDecisive)) warnOfSettings(outcome, query, call);
      return hitList(outcomes, query.count);
    },
  };
}
