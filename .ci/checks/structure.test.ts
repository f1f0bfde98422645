import { readFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { repoPath } from "#test-support";
import { isOurs, members, published, readJson, sourcesOf, withDependencies } from "./workspace.js";

const importsOf = (file) =>
  ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map(({ fileName }) => fileName);
const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

describe.each(members)("$name", (member) => {
  const needs = Object.keys(member.dependencies ?? {});

  it("keeps to its layer", () => {
    const isStage = member.folder.includes("/packages/") && member.name !== "webfetch";
    const allowed = { "@webfetch/core": [], "@webfetch/tool-runner": [] }[member.name] ?? [
      "@webfetch/core",
      "@webfetch/http",
    ];
    const isApp = (name) => members.find((each) => each.name === name).folder.includes("/apps/");
    const strays = needs
      .filter(isOurs)
      .filter((name) =>
        isStage ? !allowed.includes(name) : member.name === "webfetch" && isApp(name),
      );
    // What moved to the flow stays, deprecated, in the package that it was released in.
    const usersOfFlow = sourcesOf(member).filter((file) =>
      importsOf(file).includes("@webfetch/flow"),
    );
    const onlyForwards = usersOfFlow.map((file) => basename(file)).join() === "deprecated.ts";
    expect(strays).toEqual(isStage && onlyForwards ? ["@webfetch/flow"] : []);
  });

  it("imports only its own files, and the public entries of what it declares", () => {
    const declared = Object.keys({
      ...member.dependencies,
      ...member.optionalDependencies,
      ...member.peerDependencies,
    });
    const isAllowed = (file, specifier) => {
      // Training has to run a package's own inner code, so the private benchmark may reach in.
      if (specifier.startsWith(".") && member.private) return true;
      if (specifier.startsWith("."))
        return new URL(specifier, `file://${file}`).pathname.startsWith(`${member.folder}/`);
      const name = packageOf(specifier);
      const entries = members.find((each) => each.name === name)?.exports;
      return (
        specifier.startsWith("node:") ||
        (declared.includes(name) && (!entries || `.${specifier.slice(name.length)}` in entries))
      );
    };
    const strays = sourcesOf(member).flatMap((file) =>
      importsOf(file).filter((specifier) => !isAllowed(file, specifier)),
    );
    expect(strays).toEqual([]);
  });
});

/** The circles in a graph, each as the path that leads back to its start. */
function circlesIn(nodes, next) {
  const done = new Set();
  const visit = (node, path) => {
    if (path.includes(node)) return [[...path.slice(path.indexOf(node)), node].join(" > ")];
    if (done.has(node)) return [];
    done.add(node);
    return next(node).flatMap((each) => visit(each, [...path, node]));
  };
  return nodes.flatMap((node) => visit(node, []));
}

describe("import circles", () => {
  it("are found, and a shared import is none", () => {
    const graph = { a: ["b", "c"], b: ["d"], c: ["d", "e"], d: [], e: ["a"] };
    expect(circlesIn(["a", "b"], (node) => graph[node])).toEqual(["a > c > e > a"]);
  });

  it("are absent among files, counting types and dynamic imports", () => {
    const fromRoot = (file) => relative(repoPath(), file);
    const imported = (file) =>
      importsOf(repoPath(file))
        .filter((specifier) => /^\..*\.js$/.test(specifier))
        .map((specifier) =>
          fromRoot(resolve(repoPath(file), "..", specifier.replace(/js$/, "ts"))),
        );
    expect(circlesIn(members.flatMap(sourcesOf).map(fromRoot), imported)).toEqual([]);
  });

  it("are absent among packages", () => {
    const needs = (name) =>
      Object.keys(members.find((each) => each.name === name).dependencies ?? {}).filter(isOurs);
    expect(
      circlesIn(
        members.map(({ name }) => name),
        needs,
      ),
    ).toEqual([]);
  });
});

it("gives the root, for installs from git, every library that the two programs need", () => {
  const catalog = readFileSync(repoPath("pnpm-workspace.yaml"), "utf8").matchAll(
    /^ {2}"?([@\w/.-]+)"?: (\S+)$/gm,
  );
  const versions = Object.fromEntries([...catalog].map(([, name, version]) => [name, version]));
  for (const field of ["dependencies", "optionalDependencies"]) {
    const names = withDependencies("@webfetch/cli", "@webfetch/mcp").flatMap((member) =>
      Object.keys(member[field] ?? {}),
    );
    const expected = Object.fromEntries(
      names.filter((name) => !isOurs(name)).map((name) => [name, versions[name]]),
    );
    expect(readJson(repoPath("package.json"))[field]).toEqual(expected);
  }
});

it("gives the root, for installs from git, the library's name and entries", () => {
  const { name, exports, version } = members.find((member) => member.name === "webfetch");
  const root = readJson(repoPath("package.json"));
  expect([root.name, root.exports]).toEqual([name, exports]);
  // pnpm tells the two apart by version, and takes the higher for `workspace:^`.
  expect(
    root.version.replace(/-git$/, "").localeCompare(version, "en", { numeric: true }),
  ).toBeLessThan(1);
  expect(root.version).toMatch(/-git$/);
});

/**
 * What each entry of a package exports, then its declarations by name. Comments, and how the bundler
 * split and aliased them, are left out, so that a difference is a change of the API.
 */
function declarationsOf({ folder, exports }) {
  const printer = ts.createPrinter({ removeComments: true });
  const parse = (file) =>
    ts.createSourceFile(file, readFileSync(`${folder}/${file}`, "utf8"), ts.ScriptTarget.Latest);
  const entries = Object.entries(exports).filter(([, { types }]) => types);
  const lists = entries.map(([entry, { types }]) => {
    const names = parse(types)
      .statements.filter(ts.isExportDeclaration)
      .flatMap(({ exportClause }) => exportClause.elements.map(({ name }) => name.text));
    return `// Entry "${entry}" exports:\n${names
      .sort()
      .map((name) => `//   ${name}\n`)
      .join("")}`;
  });
  // By following imports, since a chunk of an earlier build may still lie in the folder.
  const files = new Set(entries.map(([, { types }]) => types));
  for (const file of files) {
    const chunks = importsOf(`${folder}/${file}`).filter((specifier) => specifier.startsWith("./"));
    for (const chunk of chunks) files.add(`./dist/${basename(chunk, ".js")}.d.ts`);
  }
  const declarations = [...files].map(parse).flatMap((source) => {
    const namespaces = [...source.text.matchAll(/^import \* as (\S+)/gm)].map(([, name]) => name);
    return source.statements
      .filter((each) => !ts.isImportDeclaration(each) && !ts.isExportDeclaration(each))
      .map((each) => printer.printNode(ts.EmitHint.Unspecified, each, source))
      .map((text) =>
        text.replace(/([\w$]+)\.(?=\w)/g, (whole, name) =>
          namespaces.includes(name) ? "" : whole,
        ),
      )
      .map((text) => text.replace(/(?<=\w)\$\d+\b/g, ""));
  });
  const byName = (text) => text.replace(/^(declare )?\w+ /, "");
  declarations.sort((a, b) => (byName(a) < byName(b) ? -1 : 1));
  return `${[...lists, ...declarations].join("\n")}\n`;
}

// The snapshots show changes in review; released.test.ts judges them. After an addition,
// run the checks with --update.
it.each(published.filter(({ exports }) => exports))(
  "$name has the public API of its snapshot",
  async (member) => {
    await expect(declarationsOf(member)).toMatchFileSnapshot(
      repoPath(".ci/api", `${basename(member.folder)}.txt`),
    );
  },
);
