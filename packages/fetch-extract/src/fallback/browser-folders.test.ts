import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { findProgram, needs, repoPath, tempFolder } from "#test-support";
import { reader, shell, site } from "../../test/readers.js";

const built = (name) => pathToFileURL(repoPath(`packages/${name}/dist/index.js`)).href;
const SCRIPT = `
  const { Pipeline } = await import("${built("webfetch")}");
  const options = { cache: "off", models: "off", renderer: "browser", allowHosts: ["127.0.0.1"] };
  const time = { callTimeoutMs: 100_000, pageTimeoutMs: 60_000 };
  await new Pipeline({ env: {}, ...options, ...time }).read(process.argv[1]);`;

needs("Chromium", findProgram("chromium"))("the browser's temporary folders", () => {
  it("are swept after kill -9, but not while in use, nor those of other programs", async () => {
    const temp = tempFolder();
    const foreign = "playwright_chromiumdev_profile-others";
    mkdirSync(join(temp, foreign));
    vi.stubEnv("TMPDIR", temp);
    onTestFinished(() => vi.unstubAllEnvs());
    const server = await site({ "/": shell('setInterval(() => fetch("/running"), 100)') });
    const child = spawn(process.execPath, ["--input-type=module", "-e", SCRIPT, server.url]);
    onTestFinished(() => child.kill("SIGKILL"));
    const patience = { timeout: 60_000 };
    await expect.poll(() => server.requests.at(-1)?.url.pathname, patience).toBe("/running");
    child.kill("SIGSTOP");
    const restart = () => reader({ renderer: "browser" }).close();

    const inUse = readdirSync(temp);
    expect(inUse.filter((name) => name.includes("_profile-"))).toHaveLength(2);
    await restart();
    expect(readdirSync(temp)).toEqual(inUse);

    child.kill("SIGKILL");
    await once(child, "exit");
    // Chromium writes to its profile until it has noticed, and ends by removing its own folder.
    await expect.poll(() => readdirSync(temp).join(), patience).not.toMatch(/\b(org|com)\./);
    await expect.poll(() => restart().then(() => readdirSync(temp)), patience).toEqual([foreign]);
  }, 180_000);
});
