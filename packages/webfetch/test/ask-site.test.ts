import { deflateSync, gzipSync } from "node:zlib";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { article, closedPort, serve, servePages, tempFolder } from "#test-support";
import { callTool, FETCH_URL_TOOL, WEB_SEARCH_TOOL } from "../src/index.js";
import { pipelineWith } from "./pipelines.js";

const QUERY = "how to descale the boiler";
const FACT = "To descale the boiler, run a litre of citric acid through it twice a year.";
const BOILER = article("Descaling the boiler", `<p>${FACT}</p>`);
const TOPICS =
  "grinder tamper cups milk beans filters warranty shipping colours history lights timer".split(
    " ",
  );
const SITE_FILE = /(robots\.txt|llms\.txt|sitemap\.xml|objects\.inv)$/;

const a = (href, text) => `<a href="${href}">${text}</a>`;
const list = (links) => `<ul>${links.map((link) => `<li>${link}</li>`).join("")}</ul>`;
const send =
  (body, status = 200, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(body);
const redirect = (location) => send("", 302, { location });
const unsure = { rank: async () => ({ excerpts: [], confidence: 0, finished: true }) };

/** A manual at /docs/ whose menu has a dozen other topics, and then `front`. */
async function manual(front, pages = {}, options = {}) {
  const topics = TOPICS.map((name) => [
    `/docs/${name}.html`,
    article(name, `<p>All about the ${name}.</p>`),
  ]);
  const menu = `<nav>${list(TOPICS.map((name) => a(`${name}.html`, name)))}</nav>`;
  const all = {
    "/docs/": article("Crema manual", `<p>Welcome to your machine.</p>${menu}${front}`),
    ...Object.fromEntries(topics),
    ...pages,
  };
  const { site, env } = await servePages(all);
  const pipeline = pipelineWith(env, { callTimeoutMs: 55_000, ...options });
  const paths = () => site.requests.map(({ url }) => url.pathname + url.search);
  return {
    site,
    env,
    all,
    pipeline,
    paths,
    pagePaths: () => paths().filter((path) => !SITE_FILE.test(path)),
    ask: (input, call) =>
      callTool(
        "fetch_url",
        { url: `${site.url}/docs/`, query: QUERY, max_pages: 4, ...input },
        { pipeline, ...call },
      ),
  };
}

describe("choosing links", () => {
  it.each([
    ["its text, in a menu", `<nav>${a("p.html", "Descaling")}</nav>`],
    ["words of like meaning", `<nav>${a("p.html", "Boilers and furnaces")}</nav>`],
    ["its sentence", `<p>When the boiler needs descaling, see ${a("p.html", "chapter 9")}.</p>`],
    ["its heading", `<h2>Descaling the boiler</h2>${list([a("p.html", "Steps")])}`],
    [
      "its line in a listing",
      `<pre>${a("cups.html", "a(1)")}, cups\n${a("p.html", "b(1)")}, descale the boiler</pre>`,
    ],
    [
      "its row",
      `<table><tr><th>Page<th>About<tr><td>${a("p.html", "P9")}<td>Descale the boiler</table>`,
    ],
  ])("finds a page by %s", async (_, front) => {
    const { ask, site } = await manual(front, { "/docs/p.html": BOILER });
    const { text } = await ask({ max_pages: 2 });
    expect(text).toMatch(/^\[Fresh, 2 pages read\]\n/);
    expect(text).toContain(`[Source 1] Descaling the boiler\n${site.url}/docs/p.html\n`);
    expect(text).toContain(FACT);
  });

  it("goes down through a chapter, and through an index that names no topic", async () => {
    const { ask } = await manual(a("genindex.html", "Index"), {
      "/docs/genindex.html": article("Index", list([a("c9.html", "Boiler care")])),
      "/docs/c9.html": article("Care", list([a("c9/2.html", "Descaling")])),
      "/docs/c9/2.html": BOILER,
    });
    expect((await ask({ max_pages: 10 })).text).toContain(FACT);
  });

  it("reads the site's index first, and takes the terms that stand before its links", async () => {
    const entries = [...TOPICS, "descaling"].map(
      (term, at) => `<dt>${term}, ${a(`s${at}.html`, "Care")}`,
    );
    const { ask } = await manual(a("bookindex.html", "Index") + a("about.html", "About Crema"), {
      "/docs/bookindex.html": article("Index", `<dl>${entries.join("")}</dl>`),
      "/docs/s12.html": BOILER,
    });
    expect((await ask({ query: `crema ${QUERY}` })).text).toContain(FACT);
  });

  it("reads a page once, however its address is spelled", async () => {
    const spellings = ["descale/", "descale/index.html#a", "descale/?utm_source=x", "index.html"];
    const { ask, pagePaths } = await manual(
      list(spellings.map((href) => a(href, "Descale the boiler"))),
      {
        "/docs/descale/": BOILER,
      },
    );
    await ask();
    expect(pagePaths().filter((path) => /descale|index/.test(path))).toEqual(["/docs/descale/"]);
  });

  it("reads one version and language of a page", async () => {
    const copies = ["1.9", "fr/2.10", "2.10", "2.9"].map((each) =>
      a(`${each}/descale.html`, "Descale the boiler"),
    );
    const { ask, pagePaths } = await manual(list(copies));
    await ask();
    await ask({ query: `${QUERY} in 1.9` });
    expect(pagePaths().filter((path) => path.includes("descale"))).toEqual([
      "/docs/2.10/descale.html",
      "/docs/1.9/descale.html",
    ]);
  });
});

describe("a site's maps", () => {
  const PAGE = "/docs/care/descale-boiler.html";
  const sitemap = (root, entry, url) =>
    `<?xml version="1.0"?><${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"><${entry}><loc>${url}</loc></${entry}></${root}>`;
  const header = "# Sphinx inventory version 2\n# Project: Crema\n# Version: 1\n# In zlib.\n";
  const inventoryOf = (entries) => Buffer.concat([Buffer.from(header), deflateSync(entries)]);
  const inventory = inventoryOf(`descaling std:label -1 ${PAGE.slice(6)}#$ Descaling the boiler\n`);

  it.each([
    [
      "llms.txt",
      () => ({ "/llms.txt": send(`\ufeff# Crema\r\n\r\n- [Care](${PAGE}): descaling\r\n`) }),
    ],
    ["sitemap.xml", (at) => ({ "/docs/sitemap.xml": send(sitemap("urlset", "url", at + PAGE)) })],
    ["objects.inv", () => ({ "/docs/objects.inv": send(inventory) })],
    [
      "a gzipped sitemap, in an index that robots.txt names",
      (at) => ({
        "/robots.txt": send(`Sitemap: ${at}/maps.xml`),
        "/maps.xml": send(sitemap("sitemapindex", "sitemap", `${at}/a.xml.gz?a=1&amp;b=2`)),
        "/a.xml.gz": send(gzipSync(sitemap("urlset", "url", `<![CDATA[${at}${PAGE}]]>`))),
      }),
    ],
  ])("finds a page that only %s names, and asks nothing the second time", async (_, files) => {
    const { ask, all, site, env } = await manual("", { [PAGE]: BOILER });
    Object.assign(all, files(site.url));
    const home = { ...env, WEBFETCH_HOME: tempFolder() };
    expect((await ask({ max_pages: 2 }, { pipeline: pipelineWith(home) })).text).toContain(FACT);
    site.requests.length = 0;
    const { text } = await ask(
      { query: "boiler descaling", max_pages: 2 },
      { pipeline: pipelineWith(home) },
    );
    expect(text).toMatch(/^\[Cached \d+ s ago, 2 pages read\]/);
    expect([text, site.requests]).toEqual([expect.stringContaining(FACT), []]);
  });

  it.each([
    ["files", "a.html", "/docs/care/p9.html"],
    ["folders", "a/", "/docs/care/p9/"],
  ])("finds a page by its words in Sphinx's search index, served as %s", async (_, known, path) => {
    const others = ["care/p1", "care/p2", "care/p3"];
    const index = {
      docnames: [...others, "care/p9"],
      titles: ["One", "Two", "Three", "Nine"],
      terms: { boiler: [0, 3], descal: 3, water: [0, 1, 2, 3] },
      titleterms: {},
    };
    const { ask } = await manual("", {
      "/docs/objects.inv": send(inventoryOf(`a std:doc -1 ${known} A\n`)),
      "/docs/searchindex.js": send(`Search.setIndex(${JSON.stringify(index)})`),
      [path]: BOILER,
    });
    expect((await ask({ max_pages: 2 })).text).toContain(FACT);
  });

  it("finds the last page of a sitemap with 20,000", async () => {
    const { ask, all, site } = await manual("", { [PAGE]: BOILER }, { callTimeoutMs: 120_000 });
    const paths = [...Array.from({ length: 20_000 }, (_, at) => `/docs/part-${at}`), PAGE];
    const entries = paths.map((path) => `<url><loc>${site.url}${path}</loc></url>`);
    all["/sitemap.xml"] = send(`<urlset>${entries.join("")}</urlset>`);
    expect((await ask({ max_pages: 2 })).text).toContain(FACT);
  }, 120_000);

  it("does without maps that are damaged, endless or elsewhere", async () => {
    const other = await serve((_, response) => response.end());
    const { ask } = await manual(
      a("descale.html", "Descaling"),
      {
        "/docs/descale.html": BOILER,
        "/robots.txt": send(`Sitemap: ${other.url}/sitemap.xml`),
        "/docs/objects.inv": send(inventory.subarray(0, -9)),
        "/docs/sitemap.xml": send(gzipSync(Buffer.alloc(11 * 1024 * 1024))),
        "/sitemap.xml": redirect(`${other.url}/sitemap.xml`),
        "/llms.txt": article("Not found", "<p>Sorry.</p>"),
      },
      { allowHosts: ["127.0.0.1"] },
    );
    expect([(await ask()).text, other.requests]).toEqual([expect.stringContaining(FACT), []]);
  });
});

describe("bounds", () => {
  it("stays on the origin and in the folder, through redirects too, and acts on nothing", async () => {
    const other = await serve((_, response) => response.end(BOILER));
    const hrefs = [
      ...[`${other.url}/docs/descale`, "/docs-old/descale", "../descale", "..%2fdescale"],
      ...["up", "away", "refresh", "out", "logout", "descale?action=delete"],
    ];
    const { ask, pagePaths, pipeline, site } = await manual(
      list(hrefs.map((href) => a(href, "Descale the boiler"))),
      {
        "/docs/up": redirect("/descale"),
        "/docs/away": redirect(`${other.url}/docs/descale`),
        "/docs/refresh": '<meta http-equiv="refresh" content="0; url=/descale">',
        "/docs/out": redirect("/docs/logout"),
        "/descale": BOILER,
      },
      { allowHosts: ["127.0.0.1"] },
    );
    expect((await ask({ max_pages: 30 })).text).toContain("Pages not read: 4 redirect_refused.");
    expect([pagePaths().filter((path) => /descale|logout/.test(path)), other.requests]).toEqual([
      [],
      [],
    ]);
    // The refusal was not held against the page, and the stored copy is no way round it.
    expect((await pipeline.read(`${site.url}/docs/up`)).text).toContain(FACT);
    expect((await ask({ max_pages: 30 })).text).not.toContain(FACT);
  });

  it("takes the folder from where the first page ends up, slash or no slash", async () => {
    const links = ["/v2/a", "/v2/b", "/v2/c", "/v1/descale"].map((href) => a(href, "Descale"));
    const { ask, site, pagePaths } = await manual("", {
      "/": redirect("/v2"),
      "/v2": article("Two", list(links)),
    });
    await ask({ url: site.url, max_pages: 9 });
    expect(pagePaths().sort()).toEqual(["/", "/v2", "/v2/a", "/v2/b", "/v2/c"]);
  });

  it("takes a wiki's page with a few subpages for a page", async () => {
    const names = ["Home/Staff", "Home/Rooms", "Home/Hours", "Cups", "Milk", "Beans", "Descaling"];
    const { ask, site } = await manual("", {
      "/wiki/Home": article("Home", list(names.map((name) => a(name, name)))),
      "/wiki/Descaling": BOILER,
    });
    expect((await ask({ url: `${site.url}/wiki/Home` })).text).toContain(FACT);
  });

  it("obeys robots.txt for links and their redirects, but not for the page that was named", async () => {
    const { ask, paths } = await manual(a("private/a", "Descale the boiler") + a("b", "Descale"), {
      "/robots.txt": send(
        "User-agent: webfetch\nDisallow: /docs/private\nDisallow: /docs/$\nDisallow: /*llms",
      ),
      "/docs/b": redirect("private/b"),
    });
    const { text } = await ask();
    expect(text).toContain("robots.txt forbids them");
    expect(paths()).toContain("/docs/b");
    expect(paths().filter((path) => /private|llms/.test(path))).toEqual([]);
  });

  it("requests no link while robots.txt fails, and says so", async () => {
    const { ask, paths } = await manual("", { "/robots.txt": send("", 503) });
    expect((await ask()).text).toMatch(/robots.txt of \S+ could not be read/);
    expect(paths()).toEqual(["/docs/", "/robots.txt"]);
  });

  it("keeps to the connections of one host", async () => {
    let [open, most] = [0, 0];
    const site = await serve(async ({ url }, response) => {
      most = Math.max(most, ++open);
      await new Promise((resolve) => setTimeout(resolve, 10));
      open--;
      response.end(article(url.pathname, list(TOPICS.map((name) => a(name, name)))));
    });
    const pipeline = pipelineWith({
      WEBFETCH_ALLOW_HOSTS: site.host,
      WEBFETCH_CONNECTIONS_PER_HOST: "2",
    });
    expect([(await pipeline.askSite(site.url, QUERY)).pagesRead, most]).toEqual([12, 2]);
  });

  it("reads 30 pages at most of a site with endless links", async () => {
    let serial = 0;
    const site = await serve(({ url }, response) => {
      if (SITE_FILE.test(url.pathname)) return response.writeHead(404).end();
      response.end(
        article("Calendar", list(Array.from({ length: 300 }, () => a(`${serial++}`, "Next day")))),
      );
    });
    const env = { WEBFETCH_ALLOW_HOSTS: site.host, WEBFETCH_CALL_TIMEOUT_MS: "120000" };
    const input = { url: site.url, query: QUERY, max_pages: "500" };
    const { text } = await callTool("fetch_url", input, { pipeline: pipelineWith(env) });
    expect(text).toMatch(/^\[Fresh, 30 pages read\]\n\[Note\] Weak evidence/);
    expect(serial).toBe(30 * 300);
  }, 120_000);

  it("answers from what has arrived when time runs out", async () => {
    const hanging = Object.fromEntries(TOPICS.map((name) => [`/docs/${name}.html`, () => {}]));
    const options = { callTimeoutMs: 6000, ranker: unsure, graceMs: 60_000 };
    const { ask } = await manual(
      a("descale.html", "Descaling"),
      { ...hanging, "/docs/descale.html": BOILER },
      options,
    );
    expect((await ask({ max_pages: 12 })).text).toMatch(
      /2 pages read[\s\S]*1 skipped as slow[\s\S]*Time ran out/,
    );
  }, 20_000);

  it("goes on without a page that hangs", async () => {
    const { ask } = await manual(
      a("care.html", "Boiler care") + a("hangs.html", "Descale the boiler"),
      {
        "/docs/hangs.html": () => {},
        "/docs/care.html": article("Care", list([a("descale.html", "Descaling")])),
        "/docs/descale.html": BOILER,
      },
      { graceMs: 300, pageTimeoutMs: 50_000 },
    );
    const { text } = await ask();
    expect(text).toContain(FACT);
    expect(text).toContain("1 skipped as slow");
  });

  it("stops when the site limits requests", async () => {
    const { ask, pagePaths } = await manual(a("descale.html", "Descaling"), {
      "/docs/descale.html": send("", 429),
    });
    expect((await ask({ max_pages: 12 })).text).toContain("the site is limiting requests");
    expect(pagePaths().length).toBeLessThan(4);
  });
});

describe("the call", () => {
  it("stops early when the ranker is sure, and reports its progress", async () => {
    const { ask, pagePaths } = await manual(a("descale.html", "Descaling the boiler"), {
      "/docs/descale.html": BOILER,
    });
    const events = [];
    const { text } = await ask({ max_pages: 12 }, { onEvent: (event) => events.push(event) });
    expect([text, pagePaths().length]).toEqual([expect.stringContaining(FACT), 3]);
    expect(events.filter(({ type }) => type === "site").map(({ done }) => done)).toEqual([1, 2, 3]);
  });

  it("hands the pages to a ranker of the user's own", async () => {
    const ranker = {
      rank: async ({ pages }) => ({
        excerpts: pages
          .filter(({ url }) => url.includes("descale"))
          .map((page) => ({ page, passages: ["Mine."] })),
        confidence: 0.6,
        finished: true,
      }),
    };
    const { ask } = await manual(
      a("descale.html", "Descaling"),
      { "/docs/descale.html": BOILER },
      { ranker },
    );
    expect((await ask()).text).toMatch(/descale\.html\nMine\.$/);
  });

  it("sends the first address's login with every link, and shows it nowhere", async () => {
    const { ask, site } = await manual(a("descale.html", "Descaling"), {
      "/docs/descale.html": BOILER,
    });
    const events = [];
    const reply = await ask(
      { url: `http://ann:sesame@${site.host}/docs/` },
      { onEvent: (event) => events.push(event) },
    );
    expect(reply.text).toContain(FACT);
    expect(site.requests.filter(({ headers }) => !headers.authorization)).toEqual([]);
    expect(JSON.stringify([reply, events])).not.toContain("sesame");
  });

  it("answers offline from the pages that are stored", async () => {
    const { ask, env, site } = await manual(a("descale.html", "Descaling"), {
      "/docs/descale.html": BOILER,
    });
    const home = { ...env, WEBFETCH_HOME: tempFolder() };
    for (const path of ["", "descale.html"])
      await pipelineWith(home).read(`${site.url}/docs/${path}`);
    const { text } = await ask({}, { pipeline: pipelineWith(home, { offline: true }) });
    expect([text, site.requests.length]).toEqual([expect.stringContaining(FACT), 2]);
  });

  it("says when the page leads nowhere", async () => {
    const { ask, site } = await manual("", {
      "/docs/deep/a.html": article("A", `<p>See ${a("../cups.html", "cups")}.</p>`),
    });
    expect((await ask({ url: `${site.url}/docs/deep/a.html` })).text).toContain(
      `no other page under ${site.url}/docs/deep/.`,
    );
  });

  it("reads one page unless told otherwise", async () => {
    const { ask, paths } = await manual(a("descale.html", "Descaling"));
    await ask({ max_pages: null });
    expect(paths()).toEqual(["/docs/"]);
  });

  it.each([
    [{ query: undefined }, /The query is .*max_pages/],
    [{ section: "Care" }, /max_pages.*section/],
    [{ max_pages: "many" }, /max_pages must be a number/],
    [{ url: "file:///docs/index.html" }, /only on the web/],
  ])("refuses %o by name", async (input, message) => {
    const { ask, paths } = await manual("");
    expect([(await ask(input)).text, paths()]).toEqual([expect.stringMatching(message), []]);
  });

  it("is offered when no engine answers a search of one site", async () => {
    const env = {
      WEBFETCH_PROVIDERS: "searxng",
      SEARXNG_URL: `http://127.0.0.1:${await closedPort()}`,
    };
    const search = async (include_domains, max_tokens) =>
      (
        await callTool(
          "web_search",
          { query: QUERY, include_domains, max_tokens },
          { pipeline: pipelineWith(env) },
        )
      ).text;
    const offer = `fetch_url url="https://docs.crema.example/" query="${QUERY}" max_pages=12`;
    expect(await search(["docs.crema.example"])).toContain(offer);
    expect(await search(["docs.crema.example"], 100)).toContain(offer);
    expect(await search(["a.example", "b.example"])).not.toContain("max_pages");
  });

  it("is in definitions that cost under 600 tokens", () => {
    expect(FETCH_URL_TOOL.description).toContain("max_pages");
    expect(countTokens(JSON.stringify([WEB_SEARCH_TOOL, FETCH_URL_TOOL]))).toBeLessThan(600);
  });
});
