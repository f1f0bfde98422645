import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import {
  cleanEnv,
  closedPort,
  needs,
  repoPath,
  runNode,
  serve,
  serveSmallWeb,
  tempFolder,
} from "#test-support";
import { call, PROGRAM } from "../../test/clients.js";

const TOKEN = "dummy-token";
const SIGNED = { authorization: `Bearer ${TOKEN}` };
const LIST = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
const fetching = (url) =>
  JSON.stringify({
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "fetch_url", arguments: { url } },
  });

async function start(args = [], env = {}) {
  const child = spawn(process.execPath, [PROGRAM, "--http", "--port", "0", ...args], {
    env: cleanEnv(env),
    cwd: tempFolder(),
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const logs = [];
  createInterface(child.stderr).on("line", (line) => logs.push(JSON.parse(line)));
  const logged = (event) => vi.waitUntil(() => logs.find((line) => line.event === event), 30_000);
  const { url } = await logged("listening");

  /** Unlike fetch, this can set the Host header. */
  async function send(path, { body, headers, signal } = {}) {
    const usual = {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    };
    const options = { method: body ? "POST" : "GET", headers: { ...usual, ...headers }, signal };
    const [response] = await once(request(new URL(path, url), options).end(body), "response");
    return {
      status: response.statusCode,
      headers: response.headers,
      text: (await response.toArray()).join(""),
    };
  }
  const metrics = async () => (await send("/metrics", { headers: SIGNED })).text;
  const shows = (line) => vi.waitUntil(async () => (await metrics()).includes(line), 30_000);
  return { child, url, logs, logged, send, metrics, shows };
}

async function connect(url, options) {
  const client = new Client({ name: "test", version: "1" }, options);
  onTestFinished(() => client.close());
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: SIGNED } }),
  );
  return client;
}

/** Pages that are sent only when the test says so. */
async function heldPages() {
  const held = [];
  const site = await serve((_, response) => held.push(response));
  const env = {
    WEBFETCH_ALLOW_HOSTS: site.host,
    WEBFETCH_PAGE_TIMEOUT_MS: "60000",
    WEBFETCH_CALL_TIMEOUT_MS: "60000",
  };
  const next = () => vi.waitUntil(() => held.shift(), 30_000);
  const release = async () =>
    (await next()).setHeader("content-type", "text/plain").end("At last.");
  return { url: site.url, env, next, release };
}

it.each([
  ["2025", {}],
  ["2026", { versionNegotiation: { mode: "auto" } }],
])("serves colleagues on the %s protocol without showing their queries", async (_, options) => {
  const web = await serveSmallWeb();
  const env = { ...web.env, WEBFETCH_HTTP_TOKEN: TOKEN, WEBFETCH_MCP_TOOLS: "status,save_finding" };
  const server = await start([], env);
  const [ann, bob] = [await connect(server.url, options), await connect(server.url, options)];
  const { tools } = await ann.listTools();
  expect(tools.map(({ name, _meta }) => [name, _meta?.["anthropic/alwaysLoad"]])).toEqual([
    ["web_search", true],
    ["fetch_url", true],
    ["status", undefined],
  ]);
  expect(ann.getInstructions()).toMatch(/web_search.*fetch_url/);
  expect((await call(ann, "web_search", { query: web.question })).text).toContain(web.answer);
  const { text } = await call(bob, "web_search", { query: "Heron 12 DC voltage accuracy" });
  expect(text).toMatch(/^\[Cached.*similar query.*0\.07%/s);
  expect(text).not.toContain("What is");
  await call(bob, "fetch_url", { url: `${web.url}/heron-missing` });

  const metrics = await server.metrics();
  expect(metrics).toContain('webfetch_searches_total{from="similar"} 1\n');
  expect(metrics).toContain('webfetch_tool_calls_total{tool="fetch_url",outcome="not_found"} 1\n');
  expect(metrics).toContain('webfetch_tool_call_seconds_bucket{tool="web_search",le="+Inf"} 2\n');
  expect(metrics + JSON.stringify(server.logs)).not.toMatch(/heron|dummy-token/i);
});

it("logs arguments when told to", async () => {
  const server = await start(["--log-queries"]);
  await server.send("/mcp", { body: fetching("no address") });
  expect(await server.logged("tool_call")).toMatchObject({ input: { url: "no address" } });
});

it("logs no password of an address, and counts a cache that is down", async () => {
  const site = await serve((_, response) => response.end("Some text."));
  const server = await start(["--log-queries"], {
    WEBFETCH_CACHE: `redis://127.0.0.1:${await closedPort()}`,
    WEBFETCH_ALLOW_HOSTS: site.host,
  });
  await server.send("/mcp", { body: fetching(`http://alice:sesame@${site.host}/`) });
  expect((await server.logged("tool_call")).input).toEqual({ url: `${site.url}/` });
  expect((await server.logged("warning")).message).toContain("ECONNREFUSED");
  expect((await server.send("/metrics")).text).toMatch(
    /^webfetch_cache_errors_total.*read.* [1-9]/m,
  );
});

it("turns away what it should", async () => {
  const args = [
    "--name",
    "search.test",
    "--origin",
    "https://app.test",
    "--max-request-bytes",
    "1000",
  ];
  const { send } = await start(args, { WEBFETCH_HTTP_TOKEN: TOKEN });
  const post = async (headers, body = LIST) =>
    (await send("/mcp", { body, headers: { ...SIGNED, ...headers } })).status;
  expect({
    named: await post({ host: "search.test", origin: "https://app.test" }),
    wrongToken: await post({ authorization: "Bearer guess" }),
    metrics: (await send("/metrics")).status,
    health: (await send("/healthz", { headers: { host: "probe.test" } })).status,
    host: await post({ host: "evil.test" }),
    origin: await post({ origin: "https://evil.test" }),
    large: await post({}, " ".repeat(2000) + LIST),
    largeUnannounced: await post({ "transfer-encoding": "chunked" }, " ".repeat(2000) + LIST),
    notJson: await post({}, "{"),
    batch: await post({}, `[${LIST}]`),
    form: await post({ "content-type": "text/plain" }),
    stream: (await send("/mcp", { headers: SIGNED })).status,
    elsewhere: (await send("/other")).status,
  }).toEqual({
    named: 200,
    wrongToken: 401,
    metrics: 401,
    health: 200,
    host: 403,
    origin: 403,
    large: 413,
    largeUnannounced: 413,
    notJson: 400,
    batch: 400,
    form: 415,
    stream: 405,
    elsewhere: 404,
  });
});

it.each([
  [["--http", "--host", "0.0.0.0"], /needs a bearer token/],
  [["--http", "--name", "search.test"], /needs a bearer token/],
  [["--http", "--queue", "many"], /--queue must be a whole number/],
  [["--port", "1"], /--port needs --http/],
])("does not start with %j", async (args, cause) => {
  expect(await runNode([PROGRAM, ...args])).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(cause),
  });
});

it("names a port that is taken", async () => {
  const { port } = await serve(() => {});
  const { code, stderr } = await runNode([PROGRAM, "--http", "--port", `${port}`]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("EADDRINUSE")]);
});

describe("under load", () => {
  it("queues a few calls, answers 429 to more, and finishes them all on SIGTERM", async () => {
    const pages = await heldPages();
    const server = await start(["--concurrency", "1", "--queue", "1"], pages.env);
    const calls = [1, 2].map((page) =>
      server.send("/mcp", { body: fetching(`${pages.url}/${page}`) }),
    );
    await server.shows("webfetch_calls_waiting 1");
    expect(await server.send("/mcp", { body: fetching(pages.url) })).toMatchObject({
      status: 429,
      headers: { "retry-after": "1" },
    });
    expect(await server.send("/mcp", { body: LIST })).toMatchObject({ status: 200 });

    const closed = once(server.child, "close");
    server.child.kill("SIGTERM");
    await server.logged("draining");
    await expect(server.send("/healthz")).rejects.toThrow();
    await pages.release();
    await pages.release();
    for (const { text } of await Promise.all(calls)) expect(text).toContain("At last.");
    expect(await closed).toEqual([0, null]);
  });

  it("frees the places of clients that leave, and stops their work", async () => {
    const pages = await heldPages();
    const server = await start(["--concurrency", "1"], pages.env);
    const leaving = new AbortController();
    const { signal } = leaving;
    for (const page of [1, 2])
      server.send("/mcp", { body: fetching(`${pages.url}/${page}`), signal }).catch(() => {});
    const hungUp = once(await pages.next(), "close");
    await server.shows("webfetch_calls_waiting 1");
    leaving.abort();
    await hungUp;
    await server.shows("webfetch_calls_running 0");
    expect(await server.metrics()).toContain("webfetch_calls_waiting 0");
  });

  it("counts the wait for a turn toward the call's deadline", async () => {
    const pages = await heldPages();
    const env = { ...pages.env, WEBFETCH_CALL_TIMEOUT_MS: "10000" };
    const server = await start(["--concurrency", "1"], env);
    server.send("/mcp", { body: fetching(`${pages.url}/first`) });
    const first = await pages.next();
    const second = server.send("/mcp", { body: fetching(`${pages.url}/second`) });
    await server.shows("webfetch_calls_waiting 1");
    await sleep(2000);
    first.end("At last.");
    expect((await second).text).toContain("[Error timeout] The call took longer than 10 s.");
    const ran = await vi.waitUntil(() => server.logs.find((line) => line.outcome === "timeout"));
    expect(ran.ms).toBeLessThan(9900);
  });

  it("does not drain for longer than it may", async () => {
    const pages = await heldPages();
    const server = await start(["--drain-ms", "100"], pages.env);
    const cut = expect(server.send("/mcp", { body: fetching(pages.url) })).rejects.toThrow();
    await pages.next();
    server.child.kill("SIGTERM");
    expect(await once(server.child, "close")).toEqual([0, null]);
    await cut;
  });
});

const CONFORMANCE = repoPath(
  ".ci/tools/node_modules/@modelcontextprotocol/conformance/dist/index.js",
);

needs("npm ci in .ci/tools", existsSync(CONFORMANCE))("MCP conformance", () => {
  it.each(["server-initialize", "tools-list", "dns-rebinding-protection"])(
    "%s",
    async (scenario) => {
      const { url } = await start();
      const { code, stdout } = await runNode([
        CONFORMANCE,
        "server",
        "--url",
        url,
        "--scenario",
        scenario,
      ]);
      expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
      expect(code).toBe(0);
    },
  );
});
