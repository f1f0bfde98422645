import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  closedPort,
  repoPath,
  runNode,
  SMALL_PNG,
  serve,
  serveMessagesApi,
  serveSmallWeb,
  tempFolder,
} from "#test-support";

const PROGRAM = repoPath("apps/agent/dist/main.js");
const call = (name, input) => ({ type: "tool_use", name, input });
const thinking = { type: "thinking", thinking: "" };

async function runAgent(script, args = [], env = {}, cwd = tempFolder()) {
  const api = await serveMessagesApi(script);
  const access = { ANTHROPIC_BASE_URL: api.url, ANTHROPIC_API_KEY: api.apiKey };
  const run = await runNode([PROGRAM, ...args], { env: { ...access, ...env }, cwd });
  expect(api.rejections).toEqual([]);
  return { ...run, requests: api.requests };
}

it("searches, reports each step and prints the answer with its sources", async () => {
  const web = await serveSmallWeb();
  const home = tempFolder();
  const script = [
    {
      content: [
        thinking,
        call("web_search", { query: web.question }),
        call("fetch_url", { url: "not a url" }),
      ],
    },
    { content: "It is \u001b[31m0.07%.", usage: { cache_read_input_tokens: 2048 } },
  ];
  const { code, stdout, stderr, requests } = await runAgent(script, [], {
    ...web.env,
    WEBFETCH_HOME: home,
  });

  expect(requests[0]).toMatchObject({
    model: "claude-opus-4-7",
    max_tokens: 16_000,
    thinking: { type: "adaptive" },
    cache_control: { type: "ephemeral" },
    messages: [{ content: expect.stringContaining("Fluke 87V") }],
  });
  expect(requests[0].system).toMatch(/^Today's date is \d{4}-\d\d-\d\d\.\D+$/);
  const [found, failed] = requests[1].messages[2].content;
  expect([found.content, failed.is_error]).toEqual([expect.stringContaining(web.answer), true]);
  expect(stderr).toContain("Turn 1: tool_use");
  expect(stderr).toContain(`web_search "${web.question}": ${found.content.length} characters`);
  expect(stderr).toContain("Turn 2: end_turn (tokens: 100 in, 10 out, 2048 cache read");
  expect(stdout).toContain(
    `It is [31m0.07%.\n\nSources:\n- Heron 12 multimeter ${web.answerUrl}\n`,
  );
  expect([code, existsSync(join(home, "cache.db"))]).toEqual([0, true]);
});

it.each([[[]], [["--citations"]]])("shows the model a picture, with flags %j", async (flags) => {
  const site = await serve((_, response) => response.end(SMALL_PNG));
  const script = [
    { content: [call("fetch_url", { url: `${site.url}/a.png` })] },
    { content: "Red." },
  ];
  const { stderr, requests } = await runAgent(script, flags, { WEBFETCH_ALLOW_HOSTS: site.host });
  const source = { type: "base64", media_type: "image/png", data: SMALL_PNG.toString("base64") };
  expect(requests[1].messages[2].content[0].content).toEqual([
    { type: "text", text: expect.stringContaining("4×2 pixels") },
    { type: "image", source },
  ]);
  expect(stderr).toContain(": a picture");
});

it("sends search results and numbers what is cited under --citations", async () => {
  const web = await serveSmallWeb();
  const citations = [
    { type: "search_result_location", source: web.answerUrl, title: null, cited_text: web.answer },
  ];
  const script = [
    {
      content: [
        call("web_search", { query: web.question }),
        call("fetch_url", { url: `${web.url}/birds`, max_tokens: 100 }),
      ],
    },
    {
      content: [
        { type: "text", text: "It is 0.07% ", citations: [...citations, ...citations] },
        { type: "text", text: '<cite index="1-1">or so</cite>.' },
      ],
    },
  ];
  const { stdout, requests } = await runAgent(script, ["--citations", "How", "exact?"], web.env);
  expect(requests[0].messages[0].content).toBe("How exact?");
  expect(requests[1].messages[2].content[0].content[0]).toMatchObject({
    type: "search_result",
    source: web.answerUrl,
    citations: { enabled: true },
  });
  expect(stdout).toBe(
    `It is 0.07%[1] or so.\n\nSources:\n[1] Heron 12 multimeter ${web.answerUrl}\n`,
  );
});

it("makes ten requests at most, and still answers", async () => {
  const script = ({ tool_choice }) =>
    tool_choice ? { content: "Unknown." } : { content: [thinking, call("web_search", {})] };
  const { code, stdout, requests } = await runAgent(script, ["--model", "claude-opus-5-6"]);
  expect([code, stdout, requests.length]).toEqual([0, "Unknown.\n", 10]);
});

it.each([
  ["claude-haiku-4-5-20251001", undefined],
  ["claude-haiku-5-5", { type: "adaptive" }],
])("asks %s for the thinking it has", async (model, expected) => {
  const { requests } = await runAgent([{ content: "Yes." }], ["--model", model]);
  expect(requests.map(({ thinking }) => thinking)).toEqual([expected]);
});

it("reads the key from .env", async () => {
  const cwd = tempFolder({ ".env": '\ufeffexport ANTHROPIC_API_KEY = "dummy-key"\r\n' });
  expect((await runAgent([{ content: "Yes." }], [], { ANTHROPIC_API_KEY: "" }, cwd)).stdout).toBe(
    "Yes.\n",
  );
});

it("reaches the API through the proxy", async () => {
  const proxy = await serve((_, response) => response.writeHead(502).end());
  const { code, requests } = await runAgent([{ content: "Yes." }], [], { HTTP_PROXY: proxy.url });
  expect([code, requests.length]).toEqual([1, 0]);
  const bypassed = await runAgent([{ content: "Yes." }], [], {
    HTTP_PROXY: proxy.url,
    NO_PROXY: "127.0.0.1",
  });
  expect(bypassed.stdout).toBe("Yes.\n");
});

it("says why there is no answer after a refusal", async () => {
  const refusal = {
    content: "Well",
    stop_reason: "refusal",
    stop_details: { explanation: "Not this." },
  };
  const { code, stdout, stderr } = await runAgent([refusal]);
  expect([code, stdout, stderr]).toEqual([
    1,
    "",
    expect.stringContaining("stopped by refusal. Not this."),
  ]);
});

it.each([
  ["a missing key", [], { ANTHROPIC_API_KEY: "" }, 2, "ANTHROPIC_API_KEY is not set"],
  ["a mangled key", [], { ANTHROPIC_API_KEY: "secret\nkey" }, 2, "ANTHROPIC_API_KEY has"],
  ["a refused key", [], { ANTHROPIC_API_KEY: "secret" }, 1, "refused ANTHROPIC_API_KEY"],
  ["an unknown model", ["--model", "claude-nope"], {}, 1, "--model"],
  [
    "no network",
    [],
    { ANTHROPIC_BASE_URL: `http://127.0.0.1:${await closedPort()}` },
    1,
    "Can't reach",
  ],
  ["a bad setting", [], { WEBFETCH_HITS: "many" }, 2, "WEBFETCH_HITS"],
  ["an unknown flag", ["--zzz"], {}, 2, "--zzz"],
])("gives one helpful line for %s", async (_, args, env, exitCode, words) => {
  const { code, stdout, stderr } = await runAgent([], args, env);
  expect([code, stdout]).toEqual([exitCode, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(words)]);
  expect(stderr).not.toContain("secret");
});
