import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, it } from "vitest";
import { cleanEnv, repoPath, writeFiles } from "#test-support";
import { members, published, run } from "./workspace.js";

const read = (path) => readFileSync(path, "utf8");
const docs = readdirSync(repoPath("docs")).filter((name) => name.endsWith(".md"));
const pages = [
  ...["README.md", "CONTRIBUTING.md", ...docs.map((name) => `docs/${name}`)].map((path) =>
    repoPath(path),
  ),
  ...published.map(({ folder }) => join(folder, "README.md")),
];
const blocksIn = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)^\`\`\``, "gm"))].map(
    ([, code]) => code,
  );

it("type-checks every TypeScript example against the built packages", async () => {
  const folder = repoPath(".cache/examples");
  const examples = pages.flatMap((page) =>
    blocksIn(page, "ts").map((code, at) => [
      `${relative(repoPath(), page).replace(/\W/g, "-")}-${at}.mts`,
      code,
    ]),
  );
  // Each library is found through a package that uses it.
  const homes = [...members.map((member) => member.folder), repoPath(".ci/tools")];
  const homeOf = (code) => {
    const libraries = [
      ...code.matchAll(/from "((?!node:|webfetch|@webfetch)(?:@[^/"]+\/)?[^/"]+)/g),
    ].map(([, name]) => name);
    return libraries.map((name) => [
      name,
      homes.map((home) => join(home, "node_modules", name)).find(existsSync),
    ]);
  };
  rmSync(folder, { recursive: true, force: true });
  const compilerOptions = {
    noEmit: true,
    noUnusedLocals: false,
    noUnusedParameters: false,
    moduleDetection: "force",
  };
  writeFiles(folder, {
    ...Object.fromEntries(examples),
    // Without it, `webfetch` would mean the root, which has that name too.
    "package.json": "{}",
    "tsconfig.json": JSON.stringify({ extends: "../../tsconfig.base.json", compilerOptions }),
  });
  const links = new Map([
    ...examples.flatMap(([, code]) => homeOf(code)),
    ...published.map(({ name, folder: path }) => [name, path]),
  ]);
  for (const [name, target] of links) {
    expect(target, `where ${name} is installed`).toBeDefined();
    await run("mkdir", ["-p", dirname(join(folder, "node_modules", name))]);
    await run("ln", ["-s", target, join(folder, "node_modules", name)]);
  }
  expect(examples.length).toBeGreaterThan(published.length / 2);
  await run(repoPath("node_modules/.bin/tsc"), ["-p", folder]);
});

it("prints what the README shows for its offline search", async () => {
  const [command] = /^npm start -- search .*--dir docs.*/m.exec(read(repoPath("README.md")));
  const printed = await run("bash", ["-c", command], { cwd: repoPath(), env: cleanEnv() });
  const [shown] = blocksIn(repoPath("README.md"), "text");
  const passages = shown.split("\n").filter((line) => !line.startsWith("file:"));
  expect(printed.split("\n")).toEqual(expect.arrayContaining(passages));
});

it("uses only commands and flags that the command line has", async () => {
  const lines = pages.flatMap((page) => blocksIn(page, "sh")).flatMap((block) => block.split("\n"));
  const calls = lines.flatMap(
    (line) =>
      /(?:^|\| |=\S+ )(?:webfetch|npm start --) ([a-z-]+)([^#|]*)/
        .exec(line)
        ?.slice(1)
        .join("\0") ?? [],
  );
  expect(calls.length).toBeGreaterThan(10);
  for (const [command, rest] of calls.map((call) => call.split("\0"))) {
    const help = await run("node", [repoPath("apps/cli/dist/main.js"), "help", command]);
    for (const flag of rest.replace(/"[^"]*"|'[^']*'/g, "").match(/--[a-z-]+/g) ?? [])
      expect(help).toContain(flag);
  }
});

it("links only to files that exist, and lists every page in the README", () => {
  const broken = pages.flatMap((page) =>
    [
      ...read(page)
        .replace(/^```[\s\S]*?^```|`.*?`/gm, "")
        .matchAll(/\]\((?!\w+:|#)([^)#]+)/g),
    ]
      .filter(([, path]) => !existsSync(join(dirname(page), path)))
      .map(([, path]) => `${page}: ${path}`),
  );
  expect(broken).toEqual([]);
  expect(docs.filter((name) => !read(repoPath("README.md")).includes(`(docs/${name})`))).toEqual(
    [],
  );
});

it("explains every error code", () => {
  const codes = [
    ...read(repoPath("packages/core/src/errors.ts")).matchAll(/^ {2}(\w+): (?:true|false),$/gm),
  ].map(([, code]) => code);
  expect(codes).toContain("timeout");
  expect(
    codes.filter((code) => !read(repoPath("docs/troubleshooting.md")).includes(`\`${code}\``)),
  ).toEqual([]);
});
