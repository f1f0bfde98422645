import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { findProgram, needs, tempFolder } from "#test-support";
import { reader, WALL } from "../../test/readers.js";

function setUp(options = {}) {
  const root = tempFolder({
    "docs/My Notes.MD": "# Notes",
    "docs/..odd.md": "hidden",
    "docs/wall.html": WALL,
    "docs/.env": "hidden",
    "docs/prod.env": "hidden",
    "docs/.git/config": "hidden",
    "docs/a/node_modules/b.md": "hidden",
    "docs-private/secret.md": "hidden",
  });
  symlinkSync(join(root, "docs-private"), join(root, "docs/out"));
  symlinkSync(join(root, "docs/.env"), join(root, "docs/env.txt"));
  symlinkSync(join(root, "docs/prod.env"), join(root, "docs/settings.txt"));
  symlinkSync(join(root, "docs"), join(root, "alias"));
  const read = (path: string, folder = "docs") =>
    reader(options).readFile(`${pathToFileURL(root)}/${path}`, [join(root, folder)]);
  return { root, read };
}

describe("readFile", () => {
  it("reads a file inside a folder, also when the folder is a link", async () => {
    const { read } = setUp();
    expect((await read("docs/My%20Notes.MD#notes")).title).toBe("Notes");
    expect((await read("docs/My Notes.MD", "alias")).title).toBe("Notes");
    expect((await read("docs/wall.html")).title).toBe("Just a moment...");
  });

  it.each([
    "docs-private/secret.md",
    "docs-private/missing.md",
    "docs/%2e%2e/docs-private/secret.md",
    "docs/out/secret.md",
    "docs/out/missing.md",
    "docs/.env",
    "docs/..odd.md",
    "docs/env.txt",
    "docs/settings.txt",
    "docs/.git/config",
    "docs/a/node_modules/b.md",
    "docs/a",
  ])("refuses %s", async (path) => {
    await expect(setUp().read(path)).rejects.toMatchObject({ code: "file_forbidden" });
  });

  const readAlone = (name: string, content = "Text.") => {
    const folder = tempFolder({ [name]: content });
    return reader().readFile(pathToFileURL(join(folder, name)).href, [folder]);
  };
  const KEY = "-----BEGIN OPENSSH PRIVATE KEY-----\nAAAA\n";

  it.each([
    ["id_rsa"],
    ["ssh/id_ed25519_work"],
    ["id_rsa.txt"],
    ["ssh_host_ecdsa_key"],
    ["PROD.ENV"],
    ["prod.env.local"],
    ["prod.env.bak"],
    ["env.production"],
    ["server.key"],
    ["server.pem~"],
    ["store.p12"],
    ["credentials.json"],
    ["secrets.yaml"],
    ["deploy", KEY],
    ["notes.txt", `\ufeff\r\n${KEY}`],
    ["app-1234.json", JSON.stringify({ type: "service_account", private_key: KEY }, null, 2)],
  ])("refuses the key or environment file %s", async (name, content) => {
    await expect(readAlone(name, content)).rejects.toMatchObject({
      code: "file_forbidden",
      message: expect.stringContaining("Key and environment files"),
    });
  });

  it.each([
    ["environment.md"],
    ["keys.html"],
    ["key.txt"],
    ["env.md"],
    ["process.env.md"],
    ["config.env.js"],
    ["prod.env.example"],
    ["id_rsa.pub"],
    ["id_rsa.md"],
    ["credentials.html"],
    ["secrets.txt.md"],
    ["app.env/guide.md"],
    ["ssh.md", `Text. A key looks like this:\n\n${KEY}`],
  ])("reads %s", async (name, content) => {
    expect((await readAlone(name, content)).blocks[0].text).toContain("Text.");
  });

  it("names a missing file, a bad URL and a file over the limit", async () => {
    const { read } = setUp({ maxTextBytes: 5 });
    await expect(read("docs/new/missing.md")).rejects.toMatchObject({ code: "not_found" });
    await expect(read("docs%2f.env")).rejects.toMatchObject({ code: "invalid_url" });
    await expect(read("docs/My Notes.MD")).rejects.toMatchObject({ code: "too_large" });
  });
});

needs("mkfifo", findProgram("mkfifo"))("a named pipe", () => {
  it("is refused, not waited on", async () => {
    const { root, read } = setUp();
    execFileSync("mkfifo", [join(root, "docs/pipe.txt")]);
    await expect(read("docs/pipe.txt")).rejects.toMatchObject({ code: "file_forbidden" });
  });
});
