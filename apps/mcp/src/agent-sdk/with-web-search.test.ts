import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { serveSmallWeb } from "#test-support";
import { call, connectInProcess } from "../../test/clients.js";

const LOCAL = ["mcp__webfetch__web_search", "mcp__webfetch__fetch_url"];
const HOSTED = ["WebSearch", "WebFetch"];
const TOOLS = Object.freeze(["Read", "Write"]);
const GIT = Object.freeze({ git: { command: "git-mcp" } });

let withWebSearch: typeof import("../index.js").withWebSearch;
let GUARDRAIL: string;

// The pipeline and the warning are once a process, so each test gets a new copy of the module.
beforeEach(async () => {
  vi.resetModules();
  ({ withWebSearch, WEB_SEARCH_CODER_GUARDRAIL: GUARDRAIL } = await import("../index.js"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function useSmallWeb() {
  const web = await serveSmallWeb();
  for (const [name, value] of Object.entries(web.env)) vi.stubEnv(name, value);
  return web;
}

it("adds the tools once, and its server beside the caller's", () => {
  const once = withWebSearch(TOOLS, { mcpServers: GIT });
  expect(once).toEqual({
    allowedTools: [...TOOLS, ...LOCAL],
    mcpServers: {
      ...GIT,
      webfetch: { type: "sdk", name: "webfetch", instance: expect.anything() },
    },
  });
  expect(withWebSearch(once.allowedTools, once).allowedTools).toEqual(once.allowedTools);
});

it("keeps a webfetch server of the caller's own", () => {
  const mcpServers = { webfetch: { type: "http", url: "http://127.0.0.1:1/mcp" } };
  expect(withWebSearch(TOOLS, { mcpServers }).mcpServers).toEqual(mcpServers);
});

it("serves two clients at once, each with its own count across both tools", async () => {
  const web = await useSmallWeb();
  const { instance } = withWebSearch(TOOLS, { maxSearches: 2 }).mcpServers.webfetch;
  const [first, second] = await Promise.all([
    connectInProcess(instance),
    connectInProcess(instance),
  ]);
  const search = (client) => call(client, "web_search", { query: web.question });
  const found = { isError: false, text: expect.stringContaining(web.answer) };
  const refused = { isError: true, text: expect.stringContaining("go on without") };

  const replies = [
    search(first),
    call(first, "fetch_url", { url: web.answerUrl }),
    search(first),
    search(second),
  ];
  expect(await Promise.all(replies)).toEqual([found, found, refused, found]);
  await first.close();
  expect(await search(second)).toEqual(found);
  await instance.close();
  await expect(search(second)).rejects.toThrow();
});

it("builds one pipeline for all agents", async () => {
  const web = await useSmallWeb();
  vi.stubEnv("WEBFETCH_PROVIDERS", "searxng");
  withWebSearch();
  vi.stubEnv("SEARXNG_URL", "a later change, which a second pipeline would refuse");
  const client = await connectInProcess(withWebSearch().mcpServers.webfetch.instance);
  expect((await call(client, "web_search", { query: web.question })).text).toContain(web.answer);
});

it("uses the pipeline it is given", async () => {
  const web = await serveSmallWeb();
  const pipeline = new (await import("webfetch")).Pipeline({ env: web.env, cache: "off" });
  onTestFinished(() => pipeline.close());
  const client = await connectInProcess(
    withWebSearch([], { pipeline }).mcpServers.webfetch.instance,
  );
  expect((await call(client, "web_search", { query: web.question })).text).toContain(web.answer);
});

it.each([
  ["off", [], []],
  [" Hosted ", HOSTED, []],
  ["local", LOCAL, ["webfetch"]],
  ["", LOCAL, ["webfetch"]],
])("follows WEBFETCH_AGENT_SEARCH=%j", (mode, added, servers) => {
  vi.stubEnv("WEBFETCH_AGENT_SEARCH", mode);
  const { allowedTools, mcpServers } = withWebSearch(TOOLS);
  expect([allowedTools, Object.keys(mcpServers)]).toEqual([[...TOOLS, ...added], servers]);
  expect(allowedTools).not.toBe(TOOLS);
});

it.each([
  ["WEBFETCH_HITS", "many", "WEBFETCH_HITS"],
  ["WEBFETCH_AGENT_SEARCH", "yes", "WEBFETCH_AGENT_SEARCH"],
  ["WEBFETCH_PROVIDERS", "tavily, bravee", "Did you mean brave?"],
  ["WEBFETCH_PROVIDERS", "Brave", "BRAVE_API_KEY"],
  ["WEBFETCH_PROVIDERS", "local", "WEBFETCH_DIRS"],
])("adds nothing and warns once when %s is %s", (name, value, words) => {
  vi.stubEnv(name, value);
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  for (const role of ["coder", undefined]) {
    expect(withWebSearch(TOOLS, { mcpServers: GIT, role })).toEqual({
      allowedTools: TOOLS,
      mcpServers: GIT,
    });
  }
  expect(warn.mock.calls).toEqual([[expect.stringContaining(words)]]);
});

describe("roles", () => {
  it.each(["architect", "ci-fixer", "pr_resolver", "Retry Advisor", "productManager"])(
    "gives the %s search and leaves its prompt alone",
    (role) => {
      expect(withWebSearch(TOOLS, { role, systemPrompt: "Work." })).toEqual({
        allowedTools: [...TOOLS, ...LOCAL],
        mcpServers: { webfetch: expect.anything() },
        systemPrompt: "Work.",
      });
    },
  );

  describe.each(["local", "hosted", "off"])("with search %s", (mode) => {
    it.each(["planner", "reviewer", "merger", "constructor", ""])(
      "forbids all search to %j",
      (role) => {
        const { mcpServers } = withWebSearch([], { mcpServers: GIT });
        vi.stubEnv("WEBFETCH_AGENT_SEARCH", mode);
        const tools = [...TOOLS, "WebSearch", "WebFetch(domain:a.test)", "mcp__webfetch__*"];
        expect(withWebSearch(tools, { role, mcpServers, disallowedTools: ["Bash"] })).toEqual({
          allowedTools: TOOLS,
          disallowedTools: ["Bash", ...HOSTED, ...LOCAL],
          mcpServers: GIT,
        });
      },
    );
  });

  it("adds the guardrail to the coder's prompt once, whatever its form", () => {
    const preset = { type: "preset", preset: "claude_code" };
    const promptOf = (systemPrompt) =>
      withWebSearch(TOOLS, { role: "coder", systemPrompt }).systemPrompt;
    for (const [given, expected] of [
      [undefined, GUARDRAIL],
      ["Code.", `Code.\n\n${GUARDRAIL}`],
      [["Code."], ["Code.", GUARDRAIL]],
      [preset, { ...preset, append: GUARDRAIL }],
      [
        { type: "custom", prompt: "Code." },
        { type: "custom", prompt: `Code.\n\n${GUARDRAIL}` },
      ],
    ]) {
      expect(promptOf(promptOf(given))).toEqual(expected);
    }
  });

  it("limits the coder's lookups", async () => {
    const client = await connectInProcess(
      withWebSearch([], { role: "coder" }).mcpServers.webfetch.instance,
    );
    const replies = await Promise.all(
      Array.from({ length: 11 }, () => call(client, "web_search", {})),
    );
    expect(replies.findIndex(({ text }) => text.includes("search_limit"))).toBe(10);
  });

  it("follows a policy of the caller's, under which an agent with no role gets nothing", () => {
    const roles = { librarian: { guardrail: "Cite." } };
    expect(withWebSearch([], { roles, role: "librarian" })).toMatchObject({
      allowedTools: LOCAL,
      systemPrompt: "Cite.",
    });
    for (const role of ["coder", undefined])
      expect(withWebSearch([], { roles, role }).allowedTools).toEqual([]);
  });
});
