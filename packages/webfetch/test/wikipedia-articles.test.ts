import { expect, it } from "vitest";
import { article, sendReply, serve } from "#test-support";
import { pipelineWith } from "./pipelines.js";

it("reads the articles of a Wikipedia search with the operator's contact", async () => {
  const wiki = await serve(({ url }, response) =>
    sendReply(
      response,
      url.pathname === "/w/api.php"
        ? { body: { query: { search: [{ title: "Heron" }] } } }
        : {
            headers: { "content-type": "text/html" },
            body: article("Heron", "<p>Herons eat fish.</p>"),
          },
    ),
  );
  await pipelineWith({
    WEBFETCH_PROVIDERS: "wikipedia",
    WEBFETCH_WIKIPEDIA_URL: `${wiki.url}/w/api.php`,
    WEBFETCH_CONTACT: "me@example.org",
    WEBFETCH_ALLOW_HOSTS: wiki.host,
  }).search("what do herons eat");
  expect(wiki.requests.map(({ url, headers }) => [url.pathname, headers["user-agent"]])).toEqual([
    ["/w/api.php", "webfetch/1.0 (me@example.org)"],
    ["/wiki/Heron", "webfetch/1.0 (me@example.org)"],
  ]);
});
