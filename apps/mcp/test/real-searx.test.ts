import { expect, it, onTestFinished } from "vitest";
import { handleWebSearch, Pipeline } from "webfetch";
import {
  cleanEnv,
  findProgram,
  needs,
  repoPath,
  runNode,
  serve,
  serveSmallWeb,
  startSearx,
} from "#test-support";
import { call, connectToProgram } from "./clients.js";

/** Each opens one way in to webfetch, and gives the function that searches through it. */
const WAYS_IN = {
  "the CLI": (env) => async (query) =>
    (await runNode([repoPath("apps/cli/dist/main.js"), "search", query], { env })).stdout,
  "the library": (env) => {
    const pipeline = new Pipeline({ env });
    onTestFinished(() => pipeline.close());
    return (query) => handleWebSearch({ query }, { pipeline });
  },
  "the official MCP client": async (env) => {
    const client = await connectToProgram({ env });
    return async (query) => (await call(client, "web_search", { query })).text;
  },
};

needs("searx", findProgram("searx-run"))("with Debian's searx", () => {
  it("gives passages every way in, and a repeat makes no request", {
    timeout: 180_000,
  }, async () => {
    const web = await serveSmallWeb();
    const searx = await startSearx(web.url);
    // In front of searx, to count what reaches it.
    const front = await serve(async ({ url }, response) => {
      const reply = await fetch(searx + url.pathname + url.search);
      response.writeHead(reply.status, { "content-type": reply.headers.get("content-type") });
      response.end(await reply.text());
    });
    const requests = () => [front.requests.length, web.requests.length];

    for (const [name, open] of Object.entries(WAYS_IN)) {
      const search = await open(cleanEnv({ ...web.env, SEARXNG_URL: front.url }));
      const [searchesBefore] = requests();
      const first = await search(web.question);
      expect(first, name).toContain(web.answer);
      expect(first, name).toContain(web.answerUrl);
      const afterFirst = requests();
      expect(afterFirst[0], name).toBe(searchesBefore + 1);

      expect(await search(web.question), name).toContain(web.answer);
      expect(requests(), name).toEqual(afterFirst);
    }
  });
});
