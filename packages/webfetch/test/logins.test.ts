import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { article, servePages, tempFolder } from "#test-support";
import { openCache } from "../src/admin.js";
import { callTool } from "../src/index.js";
import { pipelineWith } from "./pipelines.js";

const ROWS = Array.from({ length: 80 }, (_, at) => `<p>Warden ${at} has a salary of crowns.</p>`);

async function payroll() {
  const { site, engine, env } = await servePages({
    "/payroll": (response) =>
      response.req.headers.authorization
        ? response.setHeader("content-type", "text/html").end(article("Payroll", ROWS.join("")))
        : response.writeHead(401).end(),
  });
  const home = tempFolder();
  const events = [];
  const settings = { ...env, WEBFETCH_HOME: home };
  const pipeline = pipelineWith(settings, { onEvent: (event) => events.push(event) });
  const files = () => readdirSync(home).map((name) => readFileSync(join(home, name), "latin1"));
  return { site, engine, settings, pipeline, events, files };
}

it.each(["http://alice:sesame@", " <HTTP://alice:sesame s@me@", "http:sesame@"])(
  "pages through %j with the password neither shown nor stored",
  async (start) => {
    const { site, settings, pipeline, events, files } = await payroll();
    const url = `${start}${site.host}/payroll${start.includes("<") ? ">" : ""}`;
    const fetchUrl = (input) => callTool("fetch_url", { max_tokens: 200, ...input }, { pipeline });
    const first = await fetchUrl({ url });
    const [, offset] = /\[Next\].* same call with offset=(\d+)$/.exec(first.text);
    const second = await fetchUrl({ url, offset });
    expect(second.text).toMatch(/Warden \d+ has/);
    expect(second.text).not.toContain("Warden 0 ");
    expect(site.requests).toHaveLength(1);

    const missing = await fetchUrl({ url: url.replace("payroll", "gone") });
    expect(missing.error.code).toBe("not_found");
    expect(JSON.stringify([first, second, missing, events, files()])).not.toContain("sesame");
    expect(await openCache({ env: settings }).info()).toMatchObject({ pages: 0 });
    expect((await fetchUrl({ url: `${site.url}/payroll`, offset })).error.code).toBe("forbidden");
    const offline = pipelineWith(settings, { offline: true });
    await expect(offline.search("warden salary")).rejects.toMatchObject({ code: "not_cached" });
  },
);

it("drops a login from a query, a finding and a document's address", async () => {
  const { site, engine, settings, pipeline, files } = await payroll();
  const url = `http://alice:sesame@${site.host}/payroll`;
  const searched = await callTool("web_search", { query: `what is at ${url}` }, { pipeline });
  expect(engine.requests[0].url.searchParams.get("q")).toBe(`what is at ${site.url}/payroll`);
  await openCache({ env: settings }).saveFinding({ query: url, text: `See ${url}`, source: url });
  const page = await pipeline.extract(article("Pay", '<p>See <a href="next">this</a>.</p>'), {
    url,
  });
  expect(page.url).toBe(`${site.url}/payroll`);
  expect(JSON.stringify([searched, page, files()])).not.toContain("sesame");
});
