import {
  type SiteContext,
  type SiteHandler,
  type SiteResult,
  secretsInRequest,
} from "@webfetch/core";
import { askPlugin, checkPlugins, pluginError, thrownBy } from "./plugin-errors.js";

const isWebUrl = (value: unknown): value is string =>
  typeof value === "string" && /^https?:\/\//i.test(value) && URL.canParse(value);

async function checkResult(who: string, result: unknown): Promise<SiteResult> {
  if (result === undefined || result === null) return undefined;
  if (Array.isArray(result)) {
    if (result.every(isWebUrl)) return result;
    throw pluginError(who, "named an address that is not a whole http or https URL");
  }
  const { url } = Object(result);
  if (!isWebUrl(url)) throw pluginError(who, "returned a malformed page: url is not a web address");
  const { href } = Object.assign(new URL(url), { username: "", password: "" });
  return (await import("./check-page.js")).checkPage(who, result, href);
}

function guardSiteHandler(handler: SiteHandler): SiteHandler {
  const who = `The site handler ${handler.name}`;
  // Each call gets a copy of the URL, which it is free to change.
  return {
    name: handler.name,
    matches: (url) => askPlugin(who, "matches", () => handler.matches(new URL(url))),
    async read(url, context) {
      let mayHoldSecret = Boolean(url.username || url.password);
      const request: SiteContext["request"] = async (outgoing) => {
        mayHoldSecret ||= secretsInRequest(outgoing).length > 0;
        return context.request(outgoing);
      };
      try {
        return await checkResult(who, await handler.read(new URL(url), { ...context, request }));
      } catch (thrown) {
        throw thrownBy(who, thrown, { mayHoldSecret });
      }
    },
  };
}

/** An outside author's handlers, whose every failure is a named error. */
export function guardSiteHandlers(handlers: readonly SiteHandler[]): SiteHandler[] {
  checkPlugins("siteHandlers", handlers, ({ matches, read }) =>
    typeof matches === "function" && typeof read === "function"
      ? undefined
      : "needs matches() and read()",
  );
  return handlers.map(guardSiteHandler);
}
