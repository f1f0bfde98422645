import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { cleanEnv, repoPath, sendReply, serve, tempFolder } from "#test-support";

const url = "https://a.example/";
const results = { results: [{ url, title: "Sun", content: "A star.", snippet: "A star." }] };
const toolResult = {
  jsonrpc: "2.0",
  id: 1,
  result: { content: [{ type: "text", text: JSON.stringify(results) }] },
};
const WORKING = {
  duckduckgo: { body: `<div class="web-result"><a class="result__a" href="${url}">Sun</a></div>` },
  keenable: { body: results },
  parallel: { body: toolResult },
  exa: { body: `event: message\ndata: ${JSON.stringify(toolResult)}\n\n` },
  tavily: { body: results },
  wikipedia: { body: { query: { search: [{ title: "Sun" }] } } },
};
const ALL_THROTTLED = Object.fromEntries(
  Object.keys(WORKING).map((name) => [name, { status: 429, headers: { "retry-after": "3600" } }]),
);

/** Runs the workflow's own commands, with a stand-in for each provider and another folder. */
async function runWorkflow(changed) {
  const env = cleanEnv();
  for (const [name, reply] of Object.entries({ ...WORKING, ...changed })) {
    const engine = await serve((_, response) => sendReply(response, reply));
    env[`WEBFETCH_${name.toUpperCase()}_URL`] = engine.url;
  }
  const workflow = readFileSync(repoPath(".github/workflows/live-check.yml"), "utf8");
  const folder = join(tempFolder(), "report");
  const [, uploaded] = /path: (.*)/.exec(workflow);
  const script = workflow
    .match(/(?<=- run: ).*/g)
    .join("\n")
    .replaceAll(` ${uploaded}`, ` '${folder}'`);
  const running = promisify(execFile)("bash", ["-ec", script], {
    cwd: repoPath(),
    env: { ...env, npm_config_update_notifier: "false" },
  });
  const { code = 0, stdout } = await running.catch((failure) => failure);
  return {
    code,
    annotations: stdout.match(/^::\w+( title=\w+)?/gm) ?? [],
    files: readdirSync(folder),
  };
}

it("asks every keyless provider, and passes with a warning if one only refuses the runner", async () => {
  expect(await runWorkflow({ keenable: ALL_THROTTLED.keenable })).toEqual({
    code: 0,
    annotations: ["::warning title=keenable"],
    files: [...Object.keys(WORKING), "report"].map((name) => `${name}.json`).sort(),
  });
});

it("fails for a changed format, and for no hits", async () => {
  const changed = { keenable: { body: { items: [] } }, tavily: { body: { results: [] } } };
  expect(await runWorkflow(changed)).toMatchObject({
    code: 1,
    annotations: ["::error title=keenable", "::error title=tavily"],
  });
});

it("fails if every provider refuses", async () => {
  const { code, annotations } = await runWorkflow(ALL_THROTTLED);
  expect([code, annotations.at(-1)]).toEqual([1, "::error"]);
});
