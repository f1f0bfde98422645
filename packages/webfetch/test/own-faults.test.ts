import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { article, findProgram, needs, servePages, tempFolder } from "#test-support";
import { shell } from "../../fetch-extract/test/readers.js";
import { pipelineWith } from "./pipelines.js";

const QUERY = "Orla lighthouse keeper";
const PAGE = article("Orla", "<p>The Orla lighthouse keeper is Ida, who came in the spring.</p>");
const answer = (response) => response.setHeader("content-type", "text/html").end(PAGE);
const stall = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** Replicas that share one cache. */
async function replicas(pages) {
  const { site, env } = await servePages(pages);
  const settings = { ...env, WEBFETCH_HOME: tempFolder() };
  return { site, replica: (options = {}) => pipelineWith(settings, options) };
}

async function fates(pipeline) {
  const seen = [];
  const onEvent = (event) => event.type === "page" && seen.push(event.error ?? event.fate);
  await pipeline.search(QUERY, { onEvent }).catch(() => {});
  return seen.sort().join(" ");
}

it("does not count a stall of this process against a page", async () => {
  const { replica } = await replicas({
    "/": async (response) => {
      stall(1500);
      answer(await sleep(20, response));
    },
  });
  expect(await fates(replica({ pageTimeoutMs: 1000 }))).toBe("read");
});

it("does not remember that a site hung up on a stalled process", async () => {
  const { site, replica } = await replicas({
    "/": (response) => {
      if (site.requests.length > 1) return answer(response);
      stall(1200);
      response.destroy();
    },
  });
  expect([await fates(replica()), await fates(replica())]).toEqual(["connection_failed", "read"]);
});

it("does not count the wait for a connection against a page's timeout or grace", async () => {
  const slow = async (response) => answer(await sleep(250, response));
  const paths = Array.from({ length: 10 }, (_, at) => [`/${at}`, slow]);
  const { replica } = await replicas(Object.fromEntries(paths));
  const pipeline = replica({ connectionsPerHost: 1, pageTimeoutMs: 1500, graceMs: 1000 });
  expect(await fates(pipeline)).toBe(paths.map(() => "read").join(" "));
});

it("does not remember a page that the call's own deadline cut off", async () => {
  let isHeld = true;
  const { replica } = await replicas({ "/": (response) => isHeld || answer(response) });
  expect(await fates(replica({ callTimeoutMs: 3000 }))).toBe("skipped");
  isHeld = false;
  expect(await fates(replica())).toBe("read");
});

it("remembers a site that does not answer, or holds up the other pages", async () => {
  const never = () => {};
  const alone = await replicas({ "/": never });
  const settings = { pageTimeoutMs: 300 };
  expect(await fates(alone.replica(settings))).toBe("timeout");
  expect(await fates(alone.replica(settings))).toBe("timeout");
  expect(alone.site.requests).toHaveLength(1);

  const { replica } = await replicas({ "/quick": PAGE, "/slow": never });
  expect(await fates(replica({ graceMs: 300 }))).toBe("read skipped");
  expect(await fates(replica())).toBe("cached timeout");
});

it("does not remember a page whose extraction ran out of time", async () => {
  const { site, replica } = await replicas({ "/a.slow": (response) => response.end("Ida") });
  const formats = [{ name: "slow", extensions: ["slow"], read: () => new Promise(() => {}) }];
  for (const requests of [1, 2]) {
    expect(await fates(replica({ formats, pageTimeoutMs: 500 }))).toBe("timeout");
    expect(site.requests).toHaveLength(requests);
  }
});

needs("Chromium", findProgram("chromium"))("a browser that crashes or does not start", () => {
  it("is not remembered as the site's failure", { timeout: 180_000 }, async () => {
    const folder = tempFolder();
    const [browserPath, pidFile] = [join(folder, "browser"), join(folder, "pid")];
    const script = `#!/bin/sh\necho $$ > ${pidFile}\nexec ${findProgram("chromium")} "$@"\n`;
    writeFileSync(browserPath, script, { mode: 0o755 });
    let crashes = true;
    const { site, replica } = await replicas({
      "/": shell(
        `fetch("/data").then((reply) => reply.text()).then((text) => { document.body.innerHTML = text; })`,
      ),
      "/data": (response) =>
        crashes ? process.kill(Number(readFileSync(pidFile, "utf8")), "SIGKILL") : answer(response),
    });
    const settings = { renderer: "browser", callTimeoutMs: 80_000, pageTimeoutMs: 40_000 };
    const read = (browserPath) => replica({ ...settings, browserPath }).read(site.url);
    await expect(read(join(folder, "none"))).rejects.toThrow("no browser");
    await expect(read(browserPath)).rejects.toThrow("could not load");
    crashes = false;
    expect((await read(browserPath)).text).toContain("Ida");
  });
});
