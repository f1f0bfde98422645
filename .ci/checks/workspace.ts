import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { repoPath } from "#test-support";

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export const members = ["packages", "apps"]
  .flatMap((group) => readdirSync(repoPath(group)).map((name) => repoPath(group, name)))
  .filter((folder) => existsSync(`${folder}/package.json`))
  .map((folder) => ({ folder, ...readJson(`${folder}/package.json`) }));

export const published = members.filter((member) => !member.private);

export const sourcesOf = ({ folder }) =>
  readdirSync(`${folder}/src`, { recursive: true })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .map((file) => `${folder}/src/${file}`);

export const isOurs = (name) => members.some((member) => member.name === name);

/** The named packages, and those of ours that they depend on. */
export function withDependencies(...names) {
  const wanted = new Set(names);
  for (const name of wanted) {
    const { dependencies = {} } = members.find((member) => member.name === name);
    for (const dependency of Object.keys(dependencies).filter(isOurs)) wanted.add(dependency);
  }
  return members.filter(({ name }) => wanted.has(name));
}

/** Runs a program to its end. A failure carries all that it printed. */
export async function run(program, args, options = {}) {
  try {
    return (await promisify(execFile)(program, args, { maxBuffer: 1e8, ...options })).stdout;
  } catch ({ message, stdout }) {
    throw new Error(`${message}\n${stdout}`);
  }
}
