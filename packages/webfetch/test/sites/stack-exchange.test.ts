import { afterEach, describe, expect, it, vi } from "vitest";
import { cleanEnv } from "#test-support";
import { doctor } from "../../src/admin.js";
import { answer, question, serveStackExchange } from "./stack-exchange-api.js";
import { serveWeb, skipAhead, WEB_TEXT } from "./web.js";

// The hits have real hosts' names, which are never looked up or dialled: a proxy stands in for them.
vi.mock("node:dns/promises", () => ({ lookup: async () => [] }));

afterEach(() => vi.useRealTimers());

const at = (id) => `http://stackoverflow.com/questions/${id}/slug`;
const QUESTIONS = [
  question(
    1,
    "Why does &quot;listen&quot; fail with EADDRINUSE &amp; exit?",
    "My server fails with EADDRINUSE when I restart it.",
  ),
  question(2, "Reading a file line by line", "How do I read a large file one line at a time?"),
  question(3, "Parsing dates", "How do I parse a date?", { closed_reason: "Duplicate" }),
];
const ANSWERS = [
  answer(11, 1, 90, "Reboot the machine."),
  answer(
    12,
    1,
    41,
    '<p>Another process holds the port. Find it and stop it:</p>\n<pre class="lang-sh"><code>lsof -i :3000 &amp;&amp; kill &lt;pid&gt;\n</code></pre>',
    {
      is_accepted: true,
      owner: { display_name: "Zo&#235; O&#39;Neil" },
      last_edit_date: Date.parse("2024-06-01") / 1000,
    },
  ),
  answer(13, 1, -2, "Use another port.", { owner: { user_type: "does_not_exist" } }),
  answer(21, 2, 7, "Use the readline module with a read stream."),
];
const crowd = Array.from({ length: 230 }, (_, n) =>
  answer(1000 + n, 1, 500 - n, `Remedy number ${n}.`),
);

async function setUp({ answers = ANSWERS, env = {}, ...web } = {}) {
  const api = await serveStackExchange(QUESTIONS, answers);
  return { api, ...(await serveWeb({ WEBFETCH_STACKEXCHANGE_URL: api.url, ...env }, web)) };
}

describe("a Stack Exchange question", () => {
  it("comes with its answers, their marks and their authors", async () => {
    const { fetch, web } = await setUp();
    expect(await fetch("https://stackoverflow.com/q/1")).toMatchInlineSnapshot(`
      "[Fresh]
      [Source 1] Why does "listen" fail with EADDRINUSE & exit? (2021-03-04)
      https://stackoverflow.com/questions/1/slug

      # Why does "listen" fail with EADDRINUSE & exit?

      Tags: node.js. Licence: CC BY-SA 4.0.

      [post 1 by asker, 2021-03-04, score 3]

      My server fails with EADDRINUSE when I restart it.

      [post 2 by Zoë O'Neil, 2021-03-05, edited 2024, accepted answer, score 41]

      Another process holds the port. Find it and stop it:

      \`\`\`sh
      lsof -i :3000 && kill <pid>
      \`\`\`

      [post 3 by user11, 2021-03-05, score 90]

      Reboot the machine.

      [post 4, 2021-03-05, score -2]

      Use another port."
    `);
    expect(web.requests).toEqual([]);
  });

  it("gives a search its accepted answer", async () => {
    const { search } = await setUp({ hits: [at(2), at(1), at(3)] });
    const reply = await search("node server listen fails with EADDRINUSE", { max_tokens: 250 });
    expect(reply).toMatch(/\[post 2 by Zoë O'Neil, .*accepted answer, score 41\]\nAnother process/);
    expect(reply).toContain("lsof -i :3000 && kill <pid>");
  });

  it("gives it among many answers that echo the query", async () => {
    const echoes = crowd.map((each, n) => ({
      ...each,
      body: `<p>My server ${n} also fails to listen with EADDRINUSE.</p>`,
    }));
    const { search } = await setUp({ answers: [...echoes, ...ANSWERS], hits: [at(1)] });
    expect(await search("server listen fails with EADDRINUSE")).toContain("lsof -i :3000");
  });

  it("gives the answer that outvoted it too, each with its author", async () => {
    const echoes = Array.from({ length: 30 }, (_, n) =>
      answer(1000 + n, 1, 2, `My server ${n} also fails to listen with EADDRINUSE.`),
    );
    const { search } = await setUp({ answers: [...echoes, ...ANSWERS], hits: [at(1)] });
    const reply = await search("server listen fails with EADDRINUSE", { max_tokens: 400 });
    expect(reply).toMatch(/by Zoë O'Neil, .*\nAnother process/);
    expect(reply).toContain("by user11, 2021-03-05, score 90]\nReboot the machine.");
  });

  it("says that it is closed and has no answers", async () => {
    const { fetch } = await setUp();
    expect(await fetch(at(3))).toContain("(2021-03-04; closed: duplicate, no answers)");
  });

  it.each(["/a/11", "/a/11/555", "/questions/1/slug/11", "/questions/1/slug#11", "/q/1#answer-11"])(
    "starts at the answer that %s names, and at the top without it",
    async (path) => {
      const { fetch } = await setUp();
      const reply = await fetch(`https://stackoverflow.com${path}`);
      expect(reply).toContain("score 90]\n\nReboot the machine.");
      expect(reply).not.toContain("My server fails");
      expect(await fetch("https://stackoverflow.com/q/1")).toContain("My server fails");
    },
  );

  it.each([
    ["www.stackoverflow.com", "stackoverflow"],
    ["unix.stackexchange.com", "unix"],
    ["askubuntu.com", "askubuntu"],
    ["ru.stackoverflow.com", "ru.stackoverflow"],
    ["meta.superuser.com", "meta.superuser"],
    ["meta.stackexchange.com", "meta.stackexchange.com"],
    ["math.meta.stackexchange.com", "math.meta.stackexchange.com"],
    ["pt.meta.stackoverflow.com", "pt.meta.stackoverflow.com"],
    ["mathoverflow.net", "mathoverflow.net"],
  ])("on %s is asked of the site %s", async (host, site) => {
    const { fetch, api } = await setUp();
    await fetch(`https://${host}/questions/2`);
    expect(api.requests.map(({ url }) => url.searchParams.get("site"))).toEqual([site, site]);
  });

  it("is not taken for other addresses", async () => {
    const { fetch, api, web } = await setUp();
    const others = [
      "stackoverflow.com/questions/tagged/1",
      "stackoverflow.com/questions/99999999999",
      "chat.stackexchange.com/q/1",
      "notstackoverflow.com/q/1",
      "stackoverflow.com.example/q/1",
    ];
    for (const address of others) await fetch(`http://${address}`);
    expect([api.requests.length, web.requests.length]).toEqual([0, others.length]);
  });

  it("that is gone is not_found, and costs the other hits nothing", async () => {
    const { fetch, search } = await setUp({
      hits: [at(404), "http://stackoverflow.com/a/404", at(2)],
    });
    const reply = await search("read a large file line by line");
    expect(reply).toContain("Pages not read: 2 not_found.");
    expect(reply).toContain("Use the readline module");
    expect(await fetch(at(404))).toMatch(/^\[Error not_found\] .* no such question/);
  });

  it("is kept by a shared cache, though the API calls each reply private", async () => {
    const { fetch, api } = await setUp({ env: { WEBFETCH_PRIVATE_QUERIES: "on" } });
    await fetch(at(1));
    expect(await fetch(at(1))).toMatch(/^\[Cached/);
    expect(api.requests).toHaveLength(2);
  });
});

describe("one search's hits", () => {
  it("share requests, site by site", async () => {
    const hits = [at(1), "http://stackoverflow.com/a/21", at(3), "http://superuser.com/q/2"];
    const { search, api } = await setUp({ hits });
    await search("read a file");
    const sorted = (path) => path.replace(/[\d;]+/, (ids) => ids.split(";").sort().join(";"));
    expect(api.asked().map(sorted)).toEqual([
      "answers/21",
      "questions/1;2;3",
      "questions/1;2;3/answers",
      "questions/2",
      "questions/2/answers",
    ]);
  });

  it("keep the answers of a low-scored question, pages behind a popular one's", async () => {
    const { search, pipeline, api } = await setUp({
      answers: [...crowd, ...ANSWERS],
      hits: [at(1), at(2)],
    });
    expect(await search("read a large file line by line")).toContain("Use the readline module");
    expect((await pipeline.read(at(1))).blocks.at(-1).post.number).toBe(234);
    expect(api.requests).toHaveLength(4);
  });

  it("say what is missing when a backoff stops the paging", async () => {
    const hits = [at(1), { url: at(2), content: "Use readline to read a file line by line." }];
    const { search, fetch, api } = await setUp({ answers: [...crowd, ...ANSWERS], hits });
    api.state.extra = ({ url }) => (url.pathname.endsWith("/answers") ? { backoff: 100 } : {});
    expect(await search("read a file line by line")).toContain("(search snippet, page not read)");
    expect(await fetch(at(1))).toMatch(
      /\[Note\] Question 1 has 233 answers, of which 100 were read, and not the accepted one\. .* pause until/,
    );
    expect(api.requests).toHaveLength(2);
  });

  it("go on when the call that began their request is cancelled", async () => {
    const { pipeline, api } = await setUp();
    await pipeline.read(at(3));
    const cancel = new AbortController();
    api.state.extra = () => {
      cancel.abort();
      return {};
    };
    const reads = [pipeline.read(at(1), { signal: cancel.signal }), pipeline.read(at(2))];
    expect(await Promise.allSettled(reads)).toMatchObject([
      { reason: { code: "aborted" } },
      { value: { title: "Reading a file line by line" } },
    ]);
    expect(api.requests).toHaveLength(4);
  });
});

describe("Stack Exchange's limits", () => {
  it("hold every user of the cache to a backoff, until it ends", async () => {
    const { fetch, start, api } = await setUp();
    api.state.extra = ({ url }) => (url.pathname.endsWith("/1") ? { backoff: 100 } : {});
    expect(await fetch(at(1))).toContain("accepted answer");
    const other = start({ WEBFETCH_ALLOW_HOSTS: "wiki.example" });
    expect(await other.fetch(at(2))).toMatch(
      /^\[Error rate_limited\] .*pause .*bot check.* in \d+ s/,
    );
    expect(api.requests).toHaveLength(2);
    skipAhead(101_000);
    expect(await other.fetch(at(2))).toContain("readline");
  });

  it("are waited out if they end soon", async () => {
    const { fetch, api } = await setUp();
    const times = [];
    api.state.extra = () => {
      times.push(Date.now());
      return { backoff: 1 };
    };
    await fetch(at(1));
    expect(await fetch(at(2))).toContain("readline");
    expect(times[2] - times[1]).toBeGreaterThanOrEqual(1000);
  });

  it("stop all requests after the last of the day's quota", async () => {
    const { fetch, start, api } = await setUp();
    api.state.quota = 2;
    expect(await fetch(at(1))).toContain("accepted answer");
    expect(await start().fetch(at(2))).toContain("has no quota left");
    expect(api.requests).toHaveLength(2);
  });

  it("last for as long as a refusal says", async () => {
    const { pipeline, start, api } = await setUp();
    api.state.quota = 0;
    await expect(pipeline.read(at(1))).rejects.toMatchObject({ code: "rate_limited" });
    api.state.quota = 300;
    skipAhead(7000_000);
    expect(await start().fetch(at(2))).toContain("has no quota left");
    skipAhead(300_000);
    expect(await start().fetch(at(2))).toContain("readline");
  });

  it("show in doctor", async () => {
    const { env, api } = await setUp();
    api.state.quota = 120;
    const { checks } = await doctor({ env: cleanEnv(env) });
    expect(checks.find(({ name }) => name === "stackexchange")).toMatchObject({
      status: "ok",
      detail: "119 of 300 API requests a day are left.",
    });
  });
});

describe("when Stack Exchange's API fails", () => {
  const open = ["/questions/1/slug"];

  it.each([
    [
      "answered with an error (HTTP 400)",
      () => ({ error_id: 503, error_name: "temporarily_unavailable" }),
    ],
    [
      "asked for a pause",
      () => ({ error_id: 502, error_message: "Violation of backoff parameter" }),
    ],
    [
      "answered with an error (HTTP 502)",
      (_, response) => void response.writeHead(502).end("<html>"),
    ],
    ["sent a reply of an unknown form", (_, response) => void response.end("<html>")],
    ["sent a reply of an unknown form", () => ({ items: [{ id: 1 }] })],
    ["can't be reached", (_, response) => void response.destroy()],
  ])("the web page is read, and the reply says that the API %s", async (problem, extra) => {
    const { fetch, api } = await setUp({ open });
    api.state.extra = extra;
    const reply = await fetch(at(1));
    expect(reply).toContain(`[Note] Stack Exchange's API ${problem}`);
    expect(reply).toContain("The web page was read instead");
    expect(reply).toContain(WEB_TEXT);
  });

  it("to answer at all, the web page still has time, and the next read does not wait", async () => {
    const { fetch, api } = await setUp({ open, env: { WEBFETCH_PAGE_TIMEOUT_MS: "4000" } });
    api.state.extra = () => undefined;
    expect(await fetch(at(1))).toMatch(/did not answer in time\. The web page was read/);
    expect(await fetch(at(2))).toContain("is left alone until");
    expect(api.requests).toHaveLength(2);
  });

  it("a search uses the page, or else the hit's text, and says which", async () => {
    const hits = [at(1), { url: at(2), content: "The web page needs scripts, says this excerpt." }];
    const { search, api } = await setUp({ open, hits });
    api.state.quota = 0;
    const reply = await search("what does the web page show without scripts");
    const [, number] = /\[Note\] Source (\d): .* no quota left .* web page was read instead/.exec(
      reply,
    );
    expect(reply).toContain(`[Source ${number}] Page\n${at(1)}`);
    expect(reply).toContain(WEB_TEXT);
    expect(reply).toContain("(search snippet, page not read)");
  });

  it("the web page gives way to the API's within minutes, in a search too", async () => {
    const { search, api } = await setUp({ open, hits: [at(1)] });
    const ask = () => search("EADDRINUSE web page scripts", { freshness: "stable" });
    api.state.extra = (_, response) => void response.writeHead(500).end();
    await ask();
    api.state.extra = () => ({});
    expect(await ask()).toContain("web page was read instead");
    skipAhead(6 * 60_000);
    expect(await ask()).toContain("accepted answer");
  });

  it("and the page is blocked, an older copy is shown as stale", async () => {
    const { fetch, api } = await setUp();
    await fetch(at(1));
    api.state.extra = (_, response) => void response.writeHead(500).end();
    skipAhead(3600_000);
    expect(await fetch(at(1))).toMatch(/^\[Stale[\s\S]*accepted answer/);
  });
});

it("WEBFETCH_SITE_APIS=off reads the web page, and asks no API", async () => {
  const { fetch, start, api, env } = await setUp({ open: ["/questions/1/slug"] });
  await fetch(at(1));
  const off = { WEBFETCH_SITE_APIS: "off" };
  const reply = await start(off).fetch(at(1));
  expect(reply).toContain(WEB_TEXT);
  expect(reply).not.toContain("API");
  const { checks } = await doctor({ env: cleanEnv({ ...env, ...off }) });
  expect(checks.filter(({ part }) => part === "site").map(({ status }) => status)).toEqual([
    "off",
    "off",
  ]);
  expect(api.requests).toHaveLength(2);
});
