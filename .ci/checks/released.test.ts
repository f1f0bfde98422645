// Holds today's product against what .ci/released keeps of the last release.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { repoPath, runNode } from "#test-support";
import { BUILT_IN_PROVIDERS } from "../../packages/webfetch/src/providers/load-providers.js";
import { resolveSettings } from "../../packages/webfetch/src/settings/resolve.js";
import { SETTINGS } from "../../packages/webfetch/src/settings/table.js";
import { findBreaks } from "./find-breaks.js";
import { published, readJson, sourcesOf } from "./workspace.js";

const RELEASED = repoPath(".ci/released");
const { flags, variables, endpoints } = readJson(`${RELEASED}/interface.json`);

const packageOf = (file) =>
  published.find(({ folder }) => basename(folder) === basename(dirname(file)));

function loadProgram(files) {
  const { config } = ts.readConfigFile(repoPath("tsconfig.json"), ts.sys.readFile);
  const parsed = ts.parseJsonConfigFileContent(config, ts.sys, repoPath());
  const options = { ...parsed.options, skipLibCheck: false, incremental: false };
  const host = ts.createCompilerHost(options);
  // The release's declarations find other people's libraries where today's package does.
  host.resolveModuleNameLiterals = (literals, file) =>
    literals.map(({ text }) => {
      const isLibrary = file.startsWith(RELEASED) && !text.startsWith(".");
      const from = isLibrary ? `${packageOf(file)?.folder}/index.ts` : file;
      return ts.resolveModuleName(
        text,
        from,
        options,
        host,
        undefined,
        undefined,
        ts.ModuleKind.ESNext,
      );
    });
  return ts.createProgram(files, options, host);
}

it("has all that the release exported, none of it narrowed", () => {
  const files = readdirSync(RELEASED, { recursive: true })
    .filter((file) => file.endsWith(".d.ts"))
    .map((file) => `${RELEASED}/${file}`);
  const pairs = files
    .filter((file) => !file.endsWith("-shared.d.ts"))
    .map((released) => {
      const entry = basename(released, ".d.ts");
      const { folder, exports } = packageOf(released) ?? {};
      const types = exports?.[entry === "index" ? "." : `./${entry}`]?.types ?? "";
      const source = types.replace(/^\.\/dist\/(.+)\.d\.ts$/, "src/$1.ts");
      return {
        name: `${basename(dirname(released))}/${entry}`,
        released,
        current: `${folder}/${source}`,
      };
    });
  const program = loadProgram(pairs.flatMap(({ released, current }) => [released, current]));

  // A type that failed to load would be `any`, which everything fits.
  const errors = files.flatMap((file) =>
    program.getSemanticDiagnostics(program.getSourceFile(file)),
  );
  expect(errors.map(({ file, messageText }) => [file.fileName, messageText])).toEqual([]);
  expect(pairs.length).toBeGreaterThan(20);
  expect(findBreaks(program, pairs)).toEqual([]);
});

it.each(Object.entries(flags))("%s has the release's flags", async (command, released) => {
  const [app, ...words] = command.split(" ");
  const program = repoPath("apps", app, "dist/main.js");
  const { stdout } = await runNode([program, ...words, "--help"]);
  expect(stdout.split("\n")[0]).toContain(words.join(" "));
  const listed = stdout.match(/(?<=^ {2}|^ {2}-\w, )--?[\w-]+/gm);
  expect(listed).toEqual(expect.arrayContaining(released));
  // The server's help is written by hand, so its parser is asked too.
  for (const flag of app === "mcp" ? released : []) {
    expect((await runNode([program, flag, "--help"])).stderr).not.toMatch(/unknown option/i);
  }
});

it("reads the release's variables", () => {
  const code = published.flatMap(sourcesOf).map((file) => readFileSync(file, "utf8"));
  const read = [
    ...Object.values(SETTINGS).map(({ variable }) => variable),
    ...code.join("\n").match(/(?<=\benv\.|\bread\(")[A-Z_]+/g),
  ];
  expect(variables.filter((name) => !read.includes(name))).toEqual([]);
});

it.each(endpoints)("takes the address of %s from its variable", (name) => {
  const env = { [`WEBFETCH_${name.toUpperCase()}_URL`]: "http://127.0.0.1:9/" };
  expect(BUILT_IN_PROVIDERS).toContain(name);
  expect(resolveSettings({ env }).endpoints).toEqual({ [name]: "http://127.0.0.1:9/" });
});
