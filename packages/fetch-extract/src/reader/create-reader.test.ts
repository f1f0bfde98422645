import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { callContext, serve } from "#test-support";
import { article, markdownOf, reader, shell, site, WALL } from "../../test/readers.js";
import { lines, writePdf } from "../../test/write-pdf.js";

const PDF = writePdf([lines(72, 100, ["The pump moves nine litres a minute."])]);
const refresh = (url: string) => `<html><meta http-equiv="refresh" content="0; url=${url}"></html>`;

describe("reading a page", () => {
  it("asks for Markdown, uses it, and reports both steps", async () => {
    const server = await serve(({ headers }, response) => {
      expect(headers.accept).toMatch(/^text\/markdown, text\/html/);
      response.setHeader("content-type", "text/markdown").end("# Offered\n\nAs Markdown.");
    });
    const context = callContext();
    expect((await reader().read(server.url, context)).page.title).toBe("Offered");
    expect(context.events).toMatchObject([
      { type: "fetch", url: server.url, bytes: 23 },
      { type: "extract", url: server.url },
    ]);
  });

  it("decodes by the header's charset", async () => {
    const body = Buffer.from("cff0e8e2e5f2", "hex");
    const server = await site({
      "/": { headers: { "content-type": "text/plain; charset=windows-1251" }, body },
    });
    expect(markdownOf(await reader().read(server.url))).toBe("Привет");
  });

  it("sniffs a PDF sent as octet-stream", async () => {
    const server = await site({
      "/": { headers: { "content-type": "application/octet-stream" }, body: PDF },
    });
    expect(markdownOf(await reader().read(server.url))).toBe(
      "[page 1]\n\nThe pump moves nine litres a minute.",
    );
  });

  it("reports the final URL, with the fragment, and resolves links against it", async () => {
    const server = await site({
      "/old": { status: 301, headers: { location: "/new/a.md" } },
      "/new/a.md": "[b](b.md)",
    });
    const fetched = await reader().read(`${server.url}/old#part`);
    expect(fetched.page.url).toBe(`${server.url}/new/a.md#part`);
    expect(markdownOf(fetched)).toBe(`[b](${server.url}/new/b.md)`);
  });

  it("revalidates, and passes on what a cache must know", async () => {
    const server = await serve(({ headers }, response) => {
      response
        .writeHead(headers["if-none-match"] === '"1"' ? 304 : 200, {
          etag: '"1"',
          "cache-control": "No-Store",
        })
        .end("text");
    });
    const pages = reader();
    const first = await pages.read(server.url);
    expect(first).toMatchObject({ validators: { etag: '"1"' }, noStore: true, restricted: true });
    expect(await pages.revalidate(server.url, first.validators, callContext())).toBe("unchanged");
    expect(await pages.revalidate(server.url, { etag: '"0"' }, callContext())).toHaveProperty(
      "page",
    );
  });

  it("never reads a file: URL", async () => {
    await expect(reader().read(import.meta.url)).rejects.toMatchObject({ code: "file_forbidden" });
  });
});

describe("failures", () => {
  it.each([
    [
      { status: 404, body: Buffer.from("89504e470d0a1a0a", "hex") },
      { code: "not_found", retryable: false },
    ],
    [
      { status: 403, body: article("No.") },
      { code: "forbidden", status: 403 },
    ],
    [
      { status: 429, headers: { "retry-after": "7" } },
      { code: "rate_limited", retryAfterMs: 7000 },
    ],
    [{ status: 503 }, { code: "http_error", retryable: true }],
    [{ status: 304 }, { code: "http_error", retryable: false }],
    [{ status: 403, headers: { "cf-mitigated": "challenge" } }, { code: "blocked" }],
    [{ body: WALL }, { code: "blocked" }],
    [{ body: shell("start()") }, { code: "needs_javascript" }],
    [{ body: " \n" }, { code: "unreadable" }],
    [{ body: writePdf([""]) }, { code: "no_text_layer" }],
  ])("names outcome %#", async (reply, error) => {
    const server = await site({ "/": reply });
    await expect(reader().read(server.url)).rejects.toMatchObject({
      ...error,
      hint: expect.any(String),
    });
  });

  it("does not take a CDN's headers for a wall", async () => {
    const server = await site({
      "/": { headers: { server: "cloudflare", "cf-ray": "1" }, body: article("Fine.") },
    });
    expect((await reader().read(server.url)).page.title).toBe("Tides");
  });

  it("refuses an archive without waiting for its end", async () => {
    const server = await serve((_, response) =>
      response.write(Buffer.from("504b0304".padEnd(4000, "0"), "hex")),
    );
    await expect(reader().read(server.url)).rejects.toMatchObject({ code: "unsupported_type" });
  });

  it("holds text to 20 MB after decompression and PDFs to 50 MB, and names the setting", async () => {
    const inflating = (start: string, megabytes: number) => ({
      headers: { "content-encoding": "gzip" },
      body: gzipSync(start + " ".repeat(megabytes * 2 ** 20), { level: 1 }),
    });
    const server = await site({ "/text": inflating("a", 20), "/pdf": inflating("%PDF-1.4", 50) });
    await expect(reader().read(`${server.url}/text`)).rejects.toMatchObject({
      code: "too_large",
      message: expect.stringContaining("20 MB"),
      hint: expect.stringContaining("WEBFETCH_MAX_TEXT_MB"),
    });
    await expect(reader().read(`${server.url}/pdf`)).rejects.toMatchObject({
      message: expect.stringContaining("50 MB"),
      hint: expect.stringContaining("WEBFETCH_MAX_PDF_MB"),
    });
  });

  it.each([
    ["text/html", 21],
    ["application/pdf", 51],
  ])("refuses %s of an announced %i MB before its first byte", async (type, megabytes) => {
    const server = await serve((_, response) =>
      response
        .writeHead(200, { "content-type": type, "content-length": megabytes * 2 ** 20 })
        .flushHeaders(),
    );
    await expect(reader().read(server.url)).rejects.toMatchObject({
      code: "too_large",
      message: expect.stringContaining(`${megabytes - 1} MB`),
    });
  });

  it("lets a PDF be larger than the limit for text", async () => {
    const server = await site({ "/": PDF });
    expect(markdownOf(await reader({ maxTextBytes: 100 }).read(server.url))).toContain(
      "nine litres",
    );
  });

  it("ends a dripping body at the deadline and closes its socket", async () => {
    let closed: Promise<unknown> | undefined;
    const server = await serve((_, response) => {
      const drip = setInterval(() => response.write("a"), 20);
      closed = once(response, "close").then(() => clearInterval(drip));
    });
    await expect(reader({ pageTimeoutMs: 500 }).read(server.url)).rejects.toMatchObject({
      code: "timeout",
      hint: expect.stringContaining("WEBFETCH_PAGE_TIMEOUT_MS"),
    });
    await closed;
  });
});

describe("a meta refresh", () => {
  it("is followed with the cookie that its page set", async () => {
    const server = await site({
      "/": { headers: { "set-cookie": "seen=1" }, body: refresh("/end") },
      "/end": article("Arrived."),
    });
    expect((await reader().read(server.url)).page.url).toBe(`${server.url}/end`);
    expect(server.requests[1]?.headers.cookie).toBe("seen=1");
  });

  it("is passed over when it only opens an app", async () => {
    const server = await site({ "/": article("Still here.") + refresh("app://open") });
    expect(markdownOf(await reader().read(server.url))).toContain("Still here.");
  });

  it("is under the address guard, the hop limit and the loop check", async () => {
    const other = await site({});
    const server = await site({
      "/out": refresh(other.url),
      "/a": refresh("/b"),
      "/b": { status: 302, headers: { location: "/a" } },
      "/1": refresh("/a"),
    });
    const read = (path: string, maxRedirects = 10) =>
      reader({}, { allowHosts: [server.host], maxRedirects }).read(server.url + path);
    await expect(read("/out")).rejects.toMatchObject({ code: "private_address" });
    await expect(read("/a")).rejects.toMatchObject({ code: "redirect_loop" });
    await expect(read("/1", 1)).rejects.toMatchObject({ code: "too_many_redirects" });
    expect(other.requests).toEqual([]);
  });
});

describe("links that frame a document", () => {
  const readVia = async (replies: Parameters<typeof site>[0], url: string) =>
    (await reader({}, { proxy: { http: (await site(replies)).url } }).read(url)).page;

  it("reads a GitHub file link as the raw file", async () => {
    const raw = "raw.githubusercontent.com/ann/tool/main/src/a.ts";
    const page = await readVia(
      { [raw]: "let a: Set<T>;" },
      "http://github.com/ann/tool/blob/main/src/a.ts?plain=1#L1",
    );
    expect(page).toMatchObject({ url: `http://${raw}`, blocks: [{ text: "let a: Set<T>;" }] });
  });

  it("reads an arXiv abstract as the paper: HTML, else PDF, else the abstract itself", async () => {
    const url = "http://arxiv.org/abs/2401.00001v2";
    const abstract = { "/abs/2401.00001v2": article("Abstract.") };
    const pdf = { ...abstract, "/pdf/2401.00001v2": PDF };
    const sentBack = { status: 302, headers: { location: url } };
    expect((await readVia({ ...pdf, "/html/2401.00001v2": article("Paper.") }, url)).url).toContain(
      "/html/",
    );
    expect((await readVia({ ...pdf, "/html/2401.00001v2": sentBack }, url)).url).toContain("/pdf/");
    expect((await readVia(abstract, url)).url).toBe(url);
  });
});

describe("robots.txt", () => {
  const replies = {
    "/robots.txt":
      "User-agent: *\nDisallow: /\n\nUser-agent: WebFetch\nDisallow: /private\nAllow: /private/ok$",
    "/private/no": "text",
    "/private/ok": "text",
    "/moved": { status: 302, headers: { location: "/private/no" } },
  };

  it("is not asked for by default", async () => {
    const server = await site(replies);
    await reader().read(`${server.url}/private/no`);
    expect(server.requests).toHaveLength(1);
  });

  it("is fetched once and obeyed at every hop", async () => {
    const server = await site(replies);
    const pages = reader({ obeyRobots: true });
    const outcomes = ["/private/ok", "/private/no", "/moved"].map((path) =>
      pages.read(server.url + path).then(
        () => "read",
        ({ code }) => code,
      ),
    );
    expect(await Promise.all(outcomes)).toEqual(["read", "robots_disallowed", "robots_disallowed"]);
    expect(server.requests.map(({ url }) => url.pathname).sort()).toEqual([
      "/moved",
      "/private/ok",
      "/robots.txt",
    ]);
  });

  it("allows everything when missing and nothing when failing", async () => {
    const [missing, failing] = [
      await site({ "/": "text" }),
      await site({ "/": "text", "/robots.txt": { status: 500 } }),
    ];
    const pages = reader({ obeyRobots: true });
    expect(markdownOf(await pages.read(missing.url))).toBe("text");
    await expect(pages.read(failing.url)).rejects.toMatchObject({
      code: "robots_disallowed",
      retryable: true,
    });
  });
});
