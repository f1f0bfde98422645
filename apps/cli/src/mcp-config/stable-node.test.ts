import { chmodSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { tempFolder } from "#test-support";
import { stableNode } from "./stable-node.js";

const NODE = "#!/bin/sh\necho v22.1.0\n";
afterEach(() => vi.unstubAllEnvs());

/** A machine with these programs and links, whose PATH is its `bin` and `shell` folders. */
function machine(programs, links = {}) {
  const root = realpathSync(tempFolder(programs));
  for (const path of Object.keys(programs)) chmodSync(join(root, path), 0o755);
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, link)), { recursive: true });
    symlinkSync(join(root, target), join(root, link));
  }
  vi.stubEnv("PATH", `${root}/fnm_multishells/1_2/bin:${root}/bin`);
  return (path) => join(root, path);
}

it.each([
  ["Cellar/node/22.1.0_1/bin/node", "bin/node"],
  ["Cellar/node@22/22.1.0/bin/node", "opt/node@22/bin/node"],
  ["snap/node/10245/bin/node", "snap/node/current/bin/node"],
  ["fnm/node-versions/v22.1.0/installation/bin/node", "fnm/aliases/default/bin/node"],
  [".volta/tools/image/node/22.1.0/bin/node", ".volta/bin/node"],
  [".nvm/versions/node/v22.1.0/bin/node", ".nvm/current/bin/node"],
  [".asdf/installs/nodejs/22.1.0/bin/node", ".asdf/shims/node"],
  ["mise/installs/node/22.1.0/bin/node", "mise/installs/node/latest/bin/node"],
  [".nodenv/versions/22.1.0/bin/node", ".nodenv/shims/node"],
  ["scoop/apps/nodejs/22.1.0/node.exe", "scoop/apps/nodejs/current/node.exe"],
  ["nix/store/abc-nodejs-22.1.0/bin/node", "bin/node"],
])("replaces %s with %s", (versioned, stable) => {
  const at = machine(
    { [versioned]: NODE },
    { [stable]: versioned, "fnm_multishells/1_2/bin/node": versioned },
  );
  expect(stableNode(at(versioned))).toEqual({ command: at(stable) });
});

it("starts nvm's default through nvm-exec", () => {
  const versioned = ".nvm/versions/node/v22.1.0/bin/node";
  const at = machine({
    [versioned]: NODE,
    ".nvm/nvm-exec": '#!/bin/sh\n[ "$NODE_VERSION $1" = "default node" ] && echo v22.1.0\n',
  });
  expect(stableNode(at(versioned))).toMatchObject({
    command: at(".nvm/nvm-exec"),
    args: ["node"],
    env: { NODE_VERSION: "default" },
  });
});

it("gives a shim the PATH that it needs", () => {
  const versioned = ".asdf/installs/nodejs/22.1.0/bin/node";
  const at = machine({
    [versioned]: NODE,
    "bin/asdf": NODE,
    ".asdf/shims/node": "#!/bin/sh\nexec asdf\n",
  });
  expect(stableNode(at(versioned)).env.PATH).toContain(at("bin"));
});

it("leaves the choice to PATH, and says so, if the default version is too old", () => {
  const versioned = ".volta/tools/image/node/22.1.0/bin/node";
  const at = machine({ [versioned]: NODE, ".volta/bin/node": "#!/bin/sh\necho v20.9.0\n" });
  expect(stableNode(at(versioned))).toEqual({
    command: "node",
    caveat: expect.stringContaining("PATH"),
  });
});

it("keeps a path that no installer will remove", () => {
  const at = machine({ "node-v22.1.0-linux-x64/bin/node": NODE });
  expect(stableNode("/usr/local/bin/node")).toEqual({ command: "/usr/local/bin/node" });
  const unpacked = at("node-v22.1.0-linux-x64/bin/node");
  expect(stableNode(unpacked)).toEqual({ command: unpacked, caveat: expect.any(String) });
});
