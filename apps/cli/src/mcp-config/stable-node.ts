import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, normalize } from "node:path";

export interface NodeCommand {
  command: string;
  /** They come before Node's own arguments. */
  args?: string[];
  env?: Record<string, string>;
  /** For the user, if nothing better than this was found. */
  caveat?: string;
}

/** A folder that is named for a version, or for one shell. */
const VERSIONED = /[/-]v?\d+\.\d+\.\d+|\/snap\/node\/\d+\/|\/fnm_multishells\//;
/** All that a desktop app's servers can count on. */
const BARE_PATH = "/usr/bin:/bin";
const OLDEST = "v20.19";
const PROBE_MS = 10_000;

const slashed = (path: string): string => path.replaceAll("\\", "/");

function onPath(name: string): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  return folders.map((folder) => join(folder, name)).filter((path) => existsSync(path));
}

type Alternatives = (root: string, part: string) => NodeCommand[];

/** Where each installer keeps a version of Node, and what it keeps pointing at the current one. */
const INSTALLERS: [RegExp, Alternatives][] = [
  [/^(.*)\/Cellar\/([^/]+)\//, (root, formula) => [{ command: `${root}/opt/${formula}/bin/node` }]],
  [/^(.*\/snap\/node)\/\d+\//, (root) => [{ command: `${root}/current/bin/node` }]],
  [
    /^(.*\/scoop\/apps\/[^/]+)\/[^/]+\/(.*)/,
    (root, program) => [{ command: `${root}/current/${program}` }],
  ],
  // fnm
  [
    /^(.*)\/node-versions\/[^/]+\/installation\/(.*)/,
    (root, program) => [{ command: `${root}/aliases/default/${program}` }],
  ],
  // Volta
  [
    /^(.*)\/tools\/image\/node\//,
    (root) =>
      [`${root}/bin/node`, ...onPath("volta.exe").map((path) => join(path, "../node.exe"))].map(
        (command) => ({ command }),
      ),
  ],
  // nvm
  [
    /^(.*)\/versions\/node\/v[^/]+\//,
    (root) => [
      { command: `${root}/current/bin/node` },
      {
        command: `${root}/nvm-exec`,
        args: ["node"],
        env: { NVM_DIR: root, NODE_VERSION: "default" },
      },
    ],
  ],
  // mise, asdf and nodenv. asdf's shim looks for asdf on PATH.
  [
    /^(.*)\/(?:installs\/node(?:js)?|versions)\/\d[^/]*\/bin\//,
    (root) => [
      { command: `${root}/installs/node/latest/bin/node` },
      { command: `${root}/shims/node` },
      ...onPath("asdf").map((asdf) => ({
        command: `${root}/shims/node`,
        env: { ASDF_DATA_DIR: root, PATH: `${dirname(asdf)}:${BARE_PATH}` },
      })),
    ],
  ],
  // Nix, nvm-windows and pnpm have only their link on PATH.
  [/\/nix\/store\/|\/nvm\/v\d|\/pnpm\/nodejs\//, () => []],
];

/** Whether it starts a Node that is new enough, with none of this shell's help. */
function works({ command, args = [], env }: NodeCommand): boolean {
  const { stdout } = spawnSync(command, [...args, "--version"], {
    env: { HOME: homedir(), PATH: BARE_PATH, ...env },
    cwd: homedir(),
    encoding: "utf8",
    timeout: PROBE_MS,
  });
  const version = /^v\d+\.\d+/.exec(stdout ?? "")?.[0];
  return version !== undefined && version.localeCompare(OLDEST, "en", { numeric: true }) >= 0;
}

/** A way to start Node that outlasts its next upgrade, which `execPath` often does not. */
export function stableNode(execPath: string): NodeCommand {
  const path = slashed(execPath);
  if (!VERSIONED.test(path)) return { command: execPath };
  const [pattern, alternatives] = INSTALLERS.find(([known]) => known.test(path)) ?? [];
  const [, root = "", part = ""] = pattern?.exec(path) ?? [];
  const links = onPath(basename(execPath))
    .filter(
      (link) => !VERSIONED.test(slashed(link)) && realpathSync(link) === realpathSync(execPath),
    )
    .map((command) => ({ command }));
  const found = [...links, ...(alternatives?.(root, part) ?? [])].find(works);
  if (found) return { ...found, command: normalize(found.command) };
  return alternatives
    ? {
        command: "node",
        caveat:
          "No path to this Node outlasts an upgrade, so the client must find node on its PATH. If it can't, give a full path as the command.",
      }
    : {
        command: execPath,
        caveat: "The path to Node names a version. Run this again if you remove that version.",
      };
}
