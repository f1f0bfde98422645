import { describe, expect, it } from "vitest";
import { findProgram, needs } from "#test-support";
import { article, markdownOf, reader, shell, site } from "../../test/readers.js";
import { checkBrowser } from "../index.js";

const html = (body: string, status = 200) => ({
  status,
  headers: { "content-type": "text/html" },
  body,
});
const show = (path: string) =>
  `fetch("${path}").then((reply) => reply.text()).then((text) => { document.body.innerHTML = text; });`;

needs("Chromium", findProgram("chromium"))("the browser fallback", () => {
  it("runs a public page's scripts, through the operator's proxy", async () => {
    const web = await site({
      "shop.test/": html(shell(show("/data"))),
      "shop.test/data": article("Built by a script."),
    });
    const fetched = await reader({ renderer: "browser" }, { proxy: { http: web.url } }).read(
      "http://shop.test/",
    );
    expect(fetched).toMatchObject({ page: { via: "browser" }, restricted: false });
    expect(markdownOf(fetched)).toContain("Built by a script.");
    expect(new Set(web.requests.map(({ url }) => url.host))).toEqual(new Set(["shop.test"]));
  });

  it("keeps a page's scripts from private hosts, and the operator's headers from other hosts", async () => {
    const [refused, allowed] = [await site({}), await site({})];
    const probes = `
      fetch("${refused.url}/fetch"); fetch("http://localhost:${refused.port}/name"); fetch("/hop");
      new WebSocket("ws://${refused.host}/socket"); navigator.sendBeacon("${refused.url}/beacon");
      document.body.append(Object.assign(document.createElement("iframe"), { src: "${refused.url}/frame" }));
      fetch("${allowed.url}/allowed", { mode: "no-cors" });`;
    const wiki = await site({
      "/": html(shell(probes + show("/data"))),
      "/data": article("For staff."),
      "/hop": { status: 302, headers: { location: `${refused.url}/redirect` } },
    });
    const network = {
      allowHosts: [wiki.host, allowed.host],
      hostHeaders: { [wiki.host]: { "x-login": "dummy" } },
    };
    const fetched = await reader({ renderer: "browser" }, network).read(wiki.url);
    expect(markdownOf(fetched)).toContain("For staff.");
    expect(fetched.restricted).toBe(true);
    expect(wiki.requests.find(({ url }) => url.pathname === "/data")?.headers["x-login"]).toBe(
      "dummy",
    );
    expect(allowed.requests.map(({ headers }) => headers["x-login"])).toEqual([undefined]);
    expect(refused.requests).toEqual([]);
  });

  it("reports the first failure when the browser does no better", async () => {
    const refused = await site({});
    const server = await site({
      "/403": html(article("Denied."), 403),
      "/away": html(shell(`location = "${refused.url}"`)),
    });
    const pages = reader({ renderer: "browser" }, { allowHosts: [server.host] });
    await expect(pages.read(`${server.url}/403`)).rejects.toMatchObject({ code: "forbidden" });
    await expect(pages.read(`${server.url}/away`)).rejects.toMatchObject({
      code: "needs_javascript",
      message: expect.stringContaining("private address"),
    });
    expect(refused.requests).toEqual([]);
  });

  it("is found by the check", async () => {
    expect(await checkBrowser()).toMatchObject({
      ok: true,
      detail: expect.stringContaining("Chromium"),
    });
  });
});

describe("without a browser", () => {
  it("says how to get one", async () => {
    const options = { renderer: "browser", browserPath: "/no/such/browser" } as const;
    const fix = expect.stringContaining("WEBFETCH_BROWSER_PATH");
    expect(await checkBrowser(options)).toMatchObject({ ok: false, fix });
    const server = await site({ "/": shell("start()") });
    await expect(reader(options).read(server.url)).rejects.toMatchObject({
      code: "needs_javascript",
      hint: fix,
    });
  });
});
