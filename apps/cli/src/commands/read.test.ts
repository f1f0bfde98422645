import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { article, repoPath, runNode, SMALL_PNG, servePages, tempFolder } from "#test-support";

const webfetch = (args, options) => runNode([repoPath("apps/cli/dist/main.js"), ...args], options);

it("ends a cut page with a command that works as it stands", async () => {
  const { site } = await servePages({ "/a": article("Lamp", "<p>Trim the wick.</p>".repeat(200)) });
  const cwd = tempFolder({ "my.env": `WEBFETCH_ALLOW_HOSTS=${site.host}` });
  const first = await webfetch(["read", `${site.url}/a`, "--config", "my.env", "-n", "200"], {
    cwd,
  });
  const next = await webfetch(/left: webfetch (.*)/.exec(first.stdout)[1].split(" "), { cwd });
  expect(next).toMatchObject({ code: 0, stdout: expect.stringMatching(/wick[\s\S]*\[Next\]/) });
});

it("starts a local file at its fragment", async () => {
  const cwd = tempFolder({ "lamp.md": "# Lamp\n\nBrass.\n\n## Soot\n\nVinegar lifts it." });
  const { stdout } = await webfetch(["read", "lamp.md#soot", "--offline"], { cwd });
  expect(stdout).toMatch(/lamp\.md#soot\n\n## Soot\n/);
});

it.each(["docs/absent.md", "absent.json"])("takes %s for a missing file", async (path) => {
  const { stderr } = await webfetch(["read", path, "--offline"], { cwd: tempFolder() });
  expect(stderr).toContain("there is no such file");
});

it("follows links with --max-pages", async () => {
  const { site, env } = await servePages({
    "/": article("Lamp", '<p>Read about <a href="soot">removing soot</a>.</p>'),
    "/soot": article("Soot", "<p>Vinegar removes soot from the glass.</p>"),
  });
  const args = ["read", site.url, "--query", "remove soot", "--max-pages", "5"];
  expect((await webfetch(args, { env })).stdout).toMatch(/2 pages read[\s\S]*Vinegar/);
  expect(JSON.parse((await webfetch([...args, "--json"], { env })).stdout).pagesRead).toBe(2);
});

it("writes a picture only when asked, in the format of the name", async () => {
  const cwd = tempFolder({ "lamp.png": SMALL_PNG });
  const shown = await webfetch(["read", "lamp.png", "--offline"], { cwd });
  expect(shown.stdout).toMatch(/4×2 pixels\.\nTo save it, add --image picture\.png\n$/);
  const saved = await webfetch(["read", "lamp.png", "--offline", "--image", "out.jpg"], { cwd });
  expect(saved.stdout).toContain("Saved as out.jpg");
  expect(readFileSync(`${cwd}/out.jpg`).toString("hex", 0, 3)).toBe("ffd8ff");
});
