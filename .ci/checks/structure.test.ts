import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { repoPath } from "#test-support";
import { isOurs, members, published, readJson, withDependencies } from "./workspace.js";

const sourcesOf = ({ folder }) =>
  readdirSync(`${folder}/src`, { recursive: true })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .map((file) => `${folder}/src/${file}`);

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

/** A package's declarations without comments, whose changes are no one's business. */
function declarationsOf({ folder }) {
  const printer = ts.createPrinter({ removeComments: true });
  return readdirSync(`${folder}/dist`)
    .filter((file) => file.endsWith(".d.ts"))
    .map(
      (file) =>
        `// ${file}\n${printer.printFile(ts.createSourceFile(file, readFileSync(`${folder}/dist/${file}`, "utf8"), ts.ScriptTarget.Latest))}`,
    )
    .map((text) => text.replace(/-[\w-]{8}(?=\.d\.ts\n|\.js')/g, "-shared"))
    .sort()
    .join("\n");
}

// What is in a snapshot has to keep working. After an addition, run the checks with --update.
it.each(published.filter(({ exports }) => exports))(
  "$name has the public API of its snapshot",
  async (member) => {
    await expect(declarationsOf(member)).toMatchFileSnapshot(
      repoPath(".ci/api", `${basename(member.folder)}.txt`),
    );
  },
);
