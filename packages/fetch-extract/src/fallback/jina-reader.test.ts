import { describe, expect, it } from "vitest";
import { serve } from "#test-support";
import { markdownOf, reader, shell, site } from "../../test/readers.js";
import { isShareable } from "./is-shareable.js";

const DATA = {
  title: "Rendered",
  content: "## Prices\n\nNine euros.",
  publishedTime: "Tue, 05 Mar 2024 10:00:00 GMT",
};

async function setUp(data: object = DATA, options = {}) {
  const jina = await serve((_, response) => response.end(JSON.stringify({ code: 200, data })));
  const web = await site({
    "/app": shell("start()"),
    "/refused": { status: 403 },
    "/signed": { status: 302, headers: { location: "/app?X-Amz-Signature=1" } },
  });
  const pages = reader(
    { renderer: "jina", jinaReaderUrl: jina.url, jinaApiKey: "dummy", ...options },
    {
      proxy: { http: web.url, noProxy: "127.0.0.1" },
      hostHeaders: { "members.test": { cookie: "a=1" } },
    },
  );
  return { jina, web, pages };
}

describe("Jina Reader", () => {
  it.each(["app", "refused"])("reads the public page /%s, and is named", async (path) => {
    const { jina, pages } = await setUp();
    const fetched = await pages.read(`http://shop.test/${path}`);
    expect(fetched.page).toMatchObject({ via: "jina", title: "Rendered", date: "2024-03-05" });
    expect(markdownOf(fetched)).toBe(DATA.content);
    expect(jina.requests).toMatchObject([
      {
        url: { pathname: `/http://shop.test/${path}` },
        headers: { authorization: "Bearer dummy" },
      },
    ]);
  });

  it("is never asked unless chosen", async () => {
    const { jina, pages } = await setUp(DATA, { renderer: undefined });
    await expect(pages.read("http://shop.test/app")).rejects.toMatchObject({
      code: "needs_javascript",
    });
    expect(jina.requests).toEqual([]);
  });

  it("is never told of a private, logged-in, token-bearing or missing page", async () => {
    const { jina, web, pages } = await setUp();
    const secret = [
      `${web.url}/app`,
      "http://members.test/app",
      "http://ann:pw@shop.test/app",
      "http://shop.test/app?token=1",
      "http://shop.test/signed",
    ];
    for (const url of secret) {
      await expect(pages.read(url)).rejects.toMatchObject({
        code: "needs_javascript",
        message: expect.stringContaining("was not asked"),
      });
    }
    await expect(pages.read("http://shop.test/missing")).rejects.toMatchObject({
      code: "not_found",
    });
    expect(jina.requests).toEqual([]);
  });

  it.each([{ ...DATA, warning: "Target URL returned error 403: Forbidden" }, { content: "" }, {}])(
    "does not pass off its failure %# as content",
    async (data) => {
      const { pages } = await setUp(data);
      await expect(pages.read("http://shop.test/refused")).rejects.toMatchObject({
        code: "forbidden",
      });
    },
  );

  it("is tried after a browser that is missing", async () => {
    const { pages } = await setUp(DATA, {
      renderer: ["browser", "jina"],
      browserPath: "/no/such/browser",
    });
    expect((await pages.read("http://shop.test/app")).page.via).toBe("jina");
  });
});

it.each([
  ["https://a.org/2024/03/how-to-install-version-3-on-a-server?author=ann&keyword=x&page=2", true],
  ["https://a.org/api/AbstractBeanFactoryPostProcessor.html", true],
  ["https://a.org/d/1BxiMVs0XRA5nFMdKvBdBZjgmUUqptlbs74Og/edit", false],
  ["https://a.org/share/3f2b8c1e-7a4d-4e9b-b1c5-0d6e2a9f7c38", false],
  ["https://a.org/#access_token=1", false],
  ["https://a.org/?api%5F%6Bey=1", false],
  ["https://a.org/cart;jsessionid=1", false],
  ["https://wiki/page", false],
  ["https://git.corp/page", false],
])("judges whether %s may be shared", (url, expected) => {
  expect(isShareable(url)).toBe(expected);
});
