import { join } from "node:path";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { FETCH_URL_TOOL, WEB_SEARCH_TOOL } from "webfetch";
import { runNode, SMALL_PNG, serve, serveSmallWeb, tempFolder } from "#test-support";
import manifest from "../package.json" with { type: "json" };
import { call, connectToProgram, PROGRAM, startProgram } from "../test/clients.js";

describe.each([
  ["2025-11-25", {}],
  ["2026-07-28", { versionNegotiation: { mode: "auto" } }],
])("with a client of protocol %s", (version, options) => {
  it("lists two read-only tools, in under 600 tokens", async () => {
    const client = await connectToProgram(options);
    const { tools } = await client.listTools();
    expect(client.getNegotiatedProtocolVersion()).toBe(version);
    expect(tools).toEqual(
      [WEB_SEARCH_TOOL, FETCH_URL_TOOL].map(({ name, description, input_schema }) => ({
        name,
        description,
        inputSchema: input_schema,
        annotations: { readOnlyHint: true, openWorldHint: true },
        _meta: { "anthropic/alwaysLoad": true },
      })),
    );
    expect(encode(JSON.stringify(tools)).length).toBeLessThan(600);
    expect(client.getInstructions()).toMatch(/web_search.*fetch_url/);
  });

  it("answers loose arguments in text alone, with progress", async () => {
    const web = await serveSmallWeb();
    const client = await connectToProgram({ ...options, env: web.env });
    const steps = [];
    const input = {
      query: web.question,
      max_tokens: "400",
      force_fresh: "true",
      include_domains: null,
    };
    const result = await client.callTool(
      { name: "web_search", arguments: input },
      { onprogress: ({ progress }) => steps.push(progress) },
    );
    expect(result.content).toEqual([{ type: "text", text: expect.stringContaining(web.answer) }]);
    expect([result.isError, result.structuredContent]).toEqual([undefined, undefined]);
    expect(steps.slice(0, 3)).toEqual([1, 2, 3]);
    expect((await call(client, "fetch_url", { url: web.answerUrl })).text).toContain("nine-volt");
  });

  it("gives an image block beside a line of text", async () => {
    const site = await serve((_, response) => response.end(SMALL_PNG));
    const client = await connectToProgram({ ...options, env: { WEBFETCH_ALLOW_HOSTS: site.host } });
    const { content } = await client.callTool({ name: "fetch_url", arguments: { url: site.url } });
    expect(content).toEqual([
      { type: "text", text: expect.stringContaining("4×2 pixels") },
      { type: "image", mimeType: "image/png", data: SMALL_PNG.toString("base64") },
    ]);
  });

  it("hangs up on the page when a call is cancelled, and goes on serving", async () => {
    const web = await serveSmallWeb();
    const patient = { WEBFETCH_PAGE_TIMEOUT_MS: "600000", WEBFETCH_CALL_TIMEOUT_MS: "600000" };
    const client = await connectToProgram({ ...options, env: { ...web.env, ...patient } });
    const controller = new AbortController();
    const pending = call(
      client,
      "fetch_url",
      { url: web.stalled.url },
      { signal: controller.signal },
    );
    await web.stalled.opened;
    controller.abort();
    await expect(pending).rejects.toThrow();
    await web.stalled.closed;
    expect((await call(client, "web_search", { query: web.question })).text).toContain(web.answer);
  });
});

it("gives each failure as one line of text with isError", async () => {
  const web = await serveSmallWeb();
  const client = await connectToProgram({ env: { WEBFETCH_PROVIDERS: "bravee" } });
  for (const [name, input, words] of [
    ["web_search", undefined, "query is missing"],
    ["web_search", { query: ["a"] }, "query must be text"],
    ["web_search", { query: "a" }, "bravee"],
    ["fetch_url", { url: "not a url" }, "invalid_url"],
    ["fetch_url", { url: web.answerUrl }, "WEBFETCH_ALLOW_HOSTS"],
  ]) {
    const { text, isError } = await call(client, name, input);
    expect([isError, text]).toEqual([true, expect.stringContaining(words)]);
    expect(text).not.toContain("\n");
  }
  await expect(call(client, "no_such_tool", {})).rejects.toMatchObject({ code: -32602 });
});

it("searches the folders given by --dir", async () => {
  const cwd = tempFolder({
    "a/kiln.md": "# Kiln\n\nThe kiln is fired to 1240 degrees for stoneware.",
    "b/glaze.md": "# Glaze\n\nThe celadon glaze needs two coats.",
  });
  const client = await connectToProgram({ cwd, args: ["--dir", "a", "--dir", "b"] });
  expect((await call(client, "web_search", { query: "kiln stoneware degrees" })).text).toContain(
    "1240",
  );
  expect((await call(client, "web_search", { query: "celadon coats" })).text).toContain(
    "two coats",
  );
});

it("takes an allowed host from --config, but not from a stray .env", async () => {
  const web = await serveSmallWeb();
  const cwd = tempFolder({ ".env": `WEBFETCH_ALLOW_HOSTS=${web.host}` });
  const read = async (args) =>
    call(await connectToProgram({ cwd, args }), "fetch_url", { url: web.answerUrl });
  expect((await read([])).isError).toBe(true);
  expect((await read(["--config", ".env"])).text).toContain(web.answer);
});

it("keeps stdout for the protocol when a dependency prints or the client sends nonsense", async () => {
  const folder = tempFolder({
    "noisy.mjs": `console.log("loaded");
      export default { name: "noisy", async search() { process.stdout.write("searching\\n"); return []; } };`,
  });
  const { child, closed, output, request } = await startProgram({
    WEBFETCH_PROVIDERS: join(folder, "noisy.mjs"),
  });
  child.stdin.write('not json\n{"json":"but no message"}\n');
  const reply = await request("tools/call", { name: "web_search", arguments: { query: "a" } });
  child.stdin.end();
  await closed;
  expect(reply.result.isError).toBeUndefined();
  expect(output.stdout.map((line) => JSON.parse(line).id)).toEqual([1, 2]);
  expect(output.stderr).toEqual(expect.arrayContaining(["loaded", "searching"]));
});

it("outlives a promise that a plugin let go", async () => {
  const web = await serveSmallWeb();
  const folder = tempFolder({
    "stray.mjs": `export default { name: "stray", search() { Promise.reject(new Error("lost")); throw new Error("down"); } };`,
  });
  const env = { ...web.env, WEBFETCH_PROVIDERS: `${join(folder, "stray.mjs")},searxng` };
  const reply = await call(await connectToProgram({ env }), "web_search", { query: web.question });
  expect(reply.text).toContain(web.answer);
});

it.each([
  ["stdin closes", (child) => child.stdin.end()],
  ["it is told to stop", (child) => child.kill("SIGTERM")],
])("ends mid-call when %s, though a plugin keeps a timer", async (_, stop) => {
  const web = await serveSmallWeb();
  const folder = tempFolder({
    "busy.mjs": `setInterval(() => {}, 1000);
      export default { name: "busy", search: async () => [{ url: "${web.stalled.url}", title: "t", snippet: "" }] };`,
  });
  const { child, closed, send } = await startProgram({
    ...web.env,
    WEBFETCH_PROVIDERS: join(folder, "busy.mjs"),
  });
  send("tools/call", { name: "web_search", arguments: { query: "a" } });
  await web.stalled.opened;
  stop(child);
  expect(await closed).toEqual([0, null]);
});

it("prints its help and its version", async () => {
  expect(await runNode([PROGRAM, "--version"])).toEqual({
    code: 0,
    stdout: `${manifest.version}\n`,
    stderr: "",
  });
  expect((await runNode([PROGRAM, "-h"])).stdout).toContain("--dir FOLDER");
});

it.each([
  [["--bogus"], {}, "--bogus"],
  [["--dir"], {}, "--dir"],
  [["stray"], {}, "stray"],
  [["--config", "missing.env"], {}, "missing.env"],
  [[], { WEBFETCH_HITS: "many" }, "WEBFETCH_HITS"],
])("refuses %j with %j in one line", async (args, env, words) => {
  const { code, stdout, stderr } = await runNode([PROGRAM, ...args], { env });
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(words)]);
});
