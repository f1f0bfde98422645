import { brave } from "@webfetch/provider-brave";
import { exa } from "@webfetch/provider-exa";
import { jina } from "@webfetch/provider-jina";
import { keenable } from "@webfetch/provider-keenable";
import { parallel } from "@webfetch/provider-parallel";
import { searxng } from "@webfetch/provider-searxng";
import { serper } from "@webfetch/provider-serper";
import { tavily } from "@webfetch/provider-tavily";
import { wikipedia } from "@webfetch/provider-wikipedia";
import { describe, expect, it } from "vitest";
import { askProvider, toolText } from "#test-support";

const GOOD = { url: "https://a.example/", link: "https://a.example/", title: "A" };

describe.each([
  ["brave", brave, (results) => ({ web: { results } })],
  ["exa", exa, (results) => toolText({ results })],
  ["keenable", keenable, (results) => ({ results })],
  ["parallel", parallel, (results) => toolText({ results })],
  ["jina", jina, (data) => ({ data })],
  ["searxng", searxng, (results) => ({ results })],
  ["serper", serper, (organic) => ({ organic })],
  ["tavily", tavily, (results) => ({ results })],
  ["wikipedia", wikipedia, (search) => ({ query: { search } })],
])("%s", (_, create, replyWith) => {
  const ask = (hits) =>
    askProvider((endpoint) => create({ endpoint, baseUrl: endpoint, apiKey: "dummy-key" }), {
      body: replyWith(hits),
    });

  it("keeps the other hits when one is odd", async () => {
    const oddFields = { snippet: 1, content: {}, description: [], excerpts: 1, highlights: [2] };
    const { hits } = await ask([null, { title: 7 }, "text", { ...GOOD, ...oddFields }]);
    expect(hits).toMatchObject([{ title: "A", snippet: "" }]);
  });

  it.each([[[{ href: GOOD.url, name: "A" }]], [{ items: [GOOD] }]])(
    "calls the changed format %j malformed",
    async (hits) => expect((await ask(hits)).error.code).toBe("provider_malformed"),
  );
});
