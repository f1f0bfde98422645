import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { searxng } from "@webfetch/provider-searxng";
import { expect, it } from "vitest";
import {
  askProvider,
  mcpReply,
  repoPath,
  runNode,
  sendReply,
  serve,
  tempFolder,
  toolText,
} from "#test-support";

const BODY = '{"results":  [{"url": "https://a.example/", "title": "Sól"}]}\n';
const run = (args, options) =>
  runNode([repoPath("apps/cli/dist/main.js"), "doctor", ...args], options);
const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, JSON.parse(readFileSync(join(folder, name), "utf8"))]),
  );

it("saves a reply as it came, in a form that a test can send again", async () => {
  const engine = await serve((_, response) =>
    response.setHeader("content-encoding", "gzip").end(gzipSync(BODY)),
  );
  const cwd = tempFolder();
  const { code, stdout, stderr } = await run(["--report", "--json"], {
    env: { SEARXNG_URL: engine.url },
    cwd,
  });
  expect([code, Object.keys(JSON.parse(stdout))]).toEqual([0, ["ok", "checks"]]);
  expect(stderr).toContain("webfetch-report");
  const files = filesIn(join(cwd, "webfetch-report"));
  expect(files).toMatchObject({
    "report.json": { ok: true, replies: ["searxng.json"] },
    "searxng.json": { status: 200, body: BODY, request: { params: { q: "solar system" } } },
  });
  const { hits } = await askProvider((baseUrl) => searxng({ baseUrl }), files["searxng.json"]);
  expect(hits).toMatchObject([{ title: "Sól" }]);
});

it("saves failures too, and masks secrets wherever an engine repeats them", async () => {
  const engine = await serve(({ headers, url }, response) =>
    sendReply(response, {
      status: 401,
      headers: { "set-cookie": "id=hunter2-cookie", "x-seen": JSON.stringify(headers) },
      body: JSON.stringify({ error: "refused", headers, url }).replaceAll("/", "\\/"),
    }),
  );
  const env = {
    WEBFETCH_PROVIDERS: "searxng,brave,exa,wikipedia",
    SEARXNG_URL: engine.url.replace("//", "//ann:hunter2@"),
    BRAVE_API_KEY: "hunter2/brave",
    WEBFETCH_BRAVE_URL: `${engine.url}/?token=hunter2%2Bgateway`,
    EXA_API_KEY: "hunter2-exa",
    WEBFETCH_EXA_URL: engine.url,
    WEBFETCH_CONTACT: "hunter2@example.org",
    WEBFETCH_WIKIPEDIA_URL: engine.url,
  };
  const folder = join(tempFolder(), "new/folder");
  expect((await run(["--report", folder], { env })).code).toBe(1);
  const files = filesIn(folder);
  for (const name of env.WEBFETCH_PROVIDERS.split(",")) {
    expect(files[`${name}.json`].body).toMatch(/refused.*\[redacted\]/);
  }
  expect(JSON.stringify(files)).not.toMatch(new RegExp(`hunter2|${btoa("ann:hunter2")}`));
});

it("masks a key in the JSON that a tool quotes inside its own JSON, in the checks too", async () => {
  const engine = await serve(({ headers }, response) =>
    sendReply(
      response,
      mcpReply(toolText({ got: headers.authorization }, { isError: true }), "stream"),
    ),
  );
  const env = { WEBFETCH_PROVIDERS: "exa", EXA_API_KEY: 'a"hunter2', WEBFETCH_EXA_URL: engine.url };
  const folder = tempFolder();
  const { stdout } = await run(["--report", folder], { env });
  expect(stdout).toContain("Bearer [redacted]");
  expect(JSON.stringify(filesIn(folder))).not.toContain("hunter2");
});

it("names a folder that it can't write to", async () => {
  const cwd = tempFolder({ taken: "" });
  expect(await run(["--offline", "--report", "taken"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Can't save the report in taken"),
  });
});
