import { type CallContext, WebfetchError } from "@webfetch/core";
import { siteApiQuotas } from "@webfetch/fetch-extract";
import type { Settings } from "../settings/resolve.js";
import { siteApiOptions } from "../stages/network.js";
import type { Parts } from "../stages/parts.js";
import { type Check, type Finding, failed } from "./check.js";

type SiteApi = ReturnType<typeof siteApiQuotas>[number];

async function checkSite(api: SiteApi, settings: Settings, context: CallContext): Promise<Finding> {
  if (!settings.siteApis) return { status: "off", detail: "WEBFETCH_SITE_APIS is off." };
  if (settings.offline) return { status: "off", detail: "Not asked, since offline mode is on." };
  try {
    const { remaining, limit, period, renewsAt, advice } = await api.quota(context);
    const minutes = renewsAt && Math.max(1, Math.ceil((renewsAt - Date.now()) / 60_000));
    const renewal = minutes && remaining < limit ? ` More come in ${minutes} min.` : "";
    const detail = `${remaining} of ${limit} API requests ${period} are left.${renewal}`;
    return { status: remaining > 0 ? "ok" : "warning", detail, fix: advice };
  } catch (thrown) {
    // Pages are still read without the API, so only a wrong setting is a failure.
    const isOurs = WebfetchError.from(thrown).code === "invalid_setting";
    return { ...failed(thrown), status: isOurs ? "failed" : "warning" };
  }
}

/** The quota that is left at each site's API. */
export function checkSites(
  settings: Settings,
  { http, apiCooldowns }: Parts,
  context: CallContext,
): Promise<Check[]> {
  const { pageTimeoutMs } = settings;
  const apis = siteApiQuotas({ ...siteApiOptions(settings), http, apiCooldowns, pageTimeoutMs });
  return Promise.all(
    apis.map(
      async (api): Promise<Check> => ({
        part: "site",
        name: api.name,
        ...(await checkSite(api, settings, context)),
      }),
    ),
  );
}
