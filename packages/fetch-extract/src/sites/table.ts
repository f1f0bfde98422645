import type { SiteHandler } from "@webfetch/core";
import { guardSiteHandlers } from "../plugins/guard-site-handler.js";
import { arxiv } from "./arxiv.js";
import { github } from "./github.js";

const SITE_HANDLERS: readonly SiteHandler[] = [github, arxiv];

/** The table with the caller's handlers first. Throws `invalid_setting` for a malformed one. */
export function siteHandlerTable(added: readonly SiteHandler[] = []): SiteHandler[] {
  return [...guardSiteHandlers(added), ...SITE_HANDLERS];
}
