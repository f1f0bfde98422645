import { vi } from "vitest";
import { article, serve, tempFolder } from "#test-support";
import { handleFetchUrl, handleWebSearch } from "../../src/index.js";
import { pipelineWith } from "../pipelines.js";

export const WEB_TEXT = "This is the web page, as far as it shows without its scripts.";

/**
 * An engine that gives `hits`, and a web that shows a bot check except at the paths in `open`.
 * Each `start()` is another user of one cache file, as a second process would be.
 */
export async function serveWeb(apiEnv, { hits = [], open = [] } = {}) {
  const web = await serve(({ url }, response) => {
    if (!open.includes(url.pathname))
      return response.writeHead(403, { "cf-mitigated": "challenge" }).end();
    response.setHeader("content-type", "text/html").end(article("Page", `<p>${WEB_TEXT}</p>`));
  });
  const results = hits.map((hit) => ({
    title: "Hit",
    content: "",
    ...(hit.url ? hit : { url: hit }),
  }));
  const engine = await serve((_, response) => response.end(JSON.stringify({ results })));
  const env = {
    WEBFETCH_HOME: tempFolder(),
    WEBFETCH_PROVIDERS: "searxng",
    WEBFETCH_GRACE_MS: "30000",
    WEBFETCH_PAGE_TIMEOUT_MS: "40000",
    WEBFETCH_CALL_TIMEOUT_MS: "50000",
    SEARXNG_URL: engine.url,
    HTTP_PROXY: web.url,
    HTTPS_PROXY: web.url,
    NO_PROXY: "127.0.0.1",
    ...apiEnv,
  };
  function start(more = {}) {
    const pipeline = pipelineWith({ ...env, ...more });
    return {
      pipeline,
      fetch: (url, rest = {}) => handleFetchUrl({ url, ...rest }, { pipeline }),
      search: (query, rest = {}) => handleWebSearch({ query, ...rest }, { pipeline }),
    };
  }
  return { web, env, start, ...start() };
}

/** Moves the date, and no timer, for the rest of the test. */
export function skipAhead(ms) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });
}
