import type { CallContext, SiteHandler } from "@webfetch/core";
import { guardSiteHandlers } from "../plugins/guard-site-handler.js";
import type { ApiHandler, ApiOptions, Quota, SiteApi, SiteApiOptions } from "./api/api-handler.js";
import { arxiv } from "./arxiv.js";
import { githubAddress } from "./github/address.js";
import { githubRawFile } from "./github/raw-file.js";
import { stackExchangeAddress } from "./stack-exchange/address.js";

interface ApiRow {
  /** As `doctor` and the settings spell it. */
  name: string;
  recognises(url: URL): unknown;
  settings(options: SiteApiOptions): { baseUrl?: string; token?: string };
  load(options: ApiOptions): Promise<SiteApi>;
}

const SITE_APIS: readonly ApiRow[] = [
  {
    name: "stackexchange",
    recognises: stackExchangeAddress,
    settings: ({ stackexchangeUrl }) => ({ baseUrl: stackexchangeUrl }),
    load: async (options) => (await import("./stack-exchange/site.js")).stackExchange(options),
  },
  {
    name: "github",
    recognises: githubAddress,
    settings: ({ githubUrl, githubToken }) => ({ baseUrl: githubUrl, token: githubToken }),
    load: async (options) => (await import("./github/site.js")).github(options),
  },
];

const SITE_HANDLERS: readonly SiteHandler[] = [githubRawFile, arxiv];

function apiHandler(row: ApiRow, options: ApiOptions): ApiHandler {
  let loading: Promise<SiteApi> | undefined;
  return {
    hasToken: Boolean(row.settings(options).token),
    // An address with a login asks for what that user sees.
    matches: (url) => !url.username && !url.password && Boolean(row.recognises(url)),
    open() {
      loading ??= row.load(options);
      return loading;
    },
  };
}

/** The table with the caller's handlers first. Throws `invalid_setting` for a malformed one. */
export function siteHandlerTable(
  options: ApiOptions & { siteHandlers?: readonly SiteHandler[] },
): (SiteHandler | ApiHandler)[] {
  const apis = options.siteApis === false ? [] : SITE_APIS.map((row) => apiHandler(row, options));
  return [...guardSiteHandlers(options.siteHandlers ?? []), ...apis, ...SITE_HANDLERS];
}

/**
 * For a cache: the sites that these options read in a way of their own, whose pages other settings
 * must not see. A `scope` may hold the token, so store only a hash of it.
 */
export function siteApiScopes(
  options: SiteApiOptions,
): { scope: string; matches(url: string): boolean }[] {
  return SITE_APIS.flatMap(({ name, recognises, settings }) => {
    const own = options.siteApis === false ? { off: true } : settings(options);
    if (!Object.values(own).some(Boolean)) return [];
    const matches = (url: string): boolean =>
      URL.canParse(url) && Boolean(recognises(new URL(url)));
    return { scope: JSON.stringify([name, own]), matches };
  });
}

/** Each site's API, with a way to ask it how much of its quota is left. */
export function siteApiQuotas(
  options: ApiOptions,
): { name: string; quota(context: CallContext): Promise<Quota> }[] {
  return SITE_APIS.map(({ name, load }) => ({
    name,
    quota: async (context) => (await load(options)).quota(context),
  }));
}
