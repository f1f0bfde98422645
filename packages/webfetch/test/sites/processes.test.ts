import { expect, it } from "vitest";
import { repoPath, runNode } from "#test-support";
import { issue, serveGitHub } from "./github-api.js";
import { answer, question, serveStackExchange } from "./stack-exchange-api.js";
import { serveWeb } from "./web.js";

// The web pages have real hosts' names, which are never looked up or dialled: a proxy stands in.
const NO_DNS = `import dns from "node:dns/promises";
import { syncBuiltinESMExports } from "node:module";
dns.lookup = async () => [];
syncBuiltinESMExports();`;

async function commandLine(apiEnv) {
  const { env } = await serveWeb(apiEnv);
  const program = [
    `--import=data:text/javascript,${encodeURIComponent(NO_DNS)}`,
    repoPath("apps/cli/dist/main.js"),
  ];
  return (url) => runNode([...program, "read", url], { env });
}

it("a backoff that one process got stops the next", async () => {
  const api = await serveStackExchange(
    [question(1, "Ports", "Which port?")],
    [answer(11, 1, 5, "Port 8080.")],
  );
  api.state.extra = () => ({ backoff: 600 });
  const read = await commandLine({ WEBFETCH_STACKEXCHANGE_URL: api.url });
  expect((await read("http://stackoverflow.com/q/1")).stdout).toContain("Port 8080.");
  expect((await read("http://stackoverflow.com/q/2")).stderr).toContain("asked for a pause");
  expect(api.requests).toHaveLength(2);
});

it("a quota that one process spent stops the next", async () => {
  const api = await serveGitHub({ "/repos/ann/tool/issues/7": issue(7) });
  api.state.quota = 1;
  const read = await commandLine({ WEBFETCH_GITHUB_URL: api.url });
  expect((await read("http://github.com/ann/tool/issues/7")).stdout).toContain("State: open.");
  expect((await read("http://github.com/ann/tool/issues/8")).stderr).toContain("no quota left");
  expect(api.requests).toHaveLength(1);
});
