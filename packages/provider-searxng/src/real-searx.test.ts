import { createHttp } from "@webfetch/http";
import { createSearch } from "@webfetch/search";
import { expect, it } from "vitest";
import { callContext, findProgram, needs, sendReply, serve, startSearx } from "#test-support";
import { searxng } from "./searxng.js";

needs("searx", findProgram("searx-run"))("Debian's searx", () => {
  it("gives hits, nothing, a refusal and a failed engine", async () => {
    const results = [
      { url: "https://a.example/streams", title: "Streams & more", content: "About" },
    ];
    const upstream = await serve(({ url }, response) => {
      const query = url.searchParams.get("q");
      sendReply(
        response,
        query === "fail"
          ? { status: 429 }
          : { body: { results: query === "nothing" ? [] : results } },
      );
    });
    const searcher = createSearch({
      providers: [searxng({ baseUrl: await startSearx(upstream.url) })],
      http: createHttp(),
    });
    const search = (query, filters = {}) =>
      searcher.search({ query, count: 10, ...filters }, callContext());

    expect((await search("streams", { language: "en-US", safeSearch: "strict" })).hits).toEqual([
      { url: results[0].url, title: "Streams & more", snippet: "About" },
    ]);
    await search("!m :de 日本語");
    expect(upstream.requests.at(-1).url.searchParams.get("q")).toBe("'!m' ':de' 日本語");
    expect((await search("nothing")).hits).toEqual([]);
    await expect(search("")).rejects.toMatchObject({ code: "provider_bad_request" });
    await expect(search("fail")).rejects.toMatchObject({
      code: "provider_failed",
      message: expect.stringContaining("mock (too many requests)"),
    });
  }, 120_000);
});
