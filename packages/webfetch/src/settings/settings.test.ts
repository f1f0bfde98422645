import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { repoPath, tempFolder } from "#test-support";
import { loadEnvironment } from "./load-environment.js";
import { resolveSettings } from "./resolve.js";
import { SETTINGS } from "./table.js";

describe("resolveSettings", () => {
  it("prefers options to variables, and takes an empty variable as unset", () => {
    const env = {
      WEBFETCH_HITS: "3",
      WEBFETCH_GRACE_MS: "5",
      WEBFETCH_MODELS: " ",
      WEBFETCH_PROVIDERS: ",",
    };
    expect(resolveSettings({ env, hits: 7 })).toMatchObject({
      hits: 7,
      graceMs: 5,
      models: "auto",
      providers: undefined,
    });
  });

  it("reads values as people type them", () => {
    const env = {
      WEBFETCH_OFFLINE: " TRUE ",
      WEBFETCH_CACHE: "Off",
      WEBFETCH_LANGUAGE: "PT_br",
      WEBFETCH_REGION: "uk",
      WEBFETCH_RENDERER: "Browser , jina,",
      WEBFETCH_CALL_TIMEOUT_MS: "30,000",
      SEARXNG_URL: " localhost:8888/searx/ ",
      WEBFETCH_BRAVE_URL: "HTTP://127.0.0.1:9/",
    };
    expect(resolveSettings({ env })).toMatchObject({
      offline: true,
      cache: "off",
      language: "pt-BR",
      region: "GB",
      renderer: ["browser", "jina"],
      callTimeoutMs: 30_000,
      searxngUrl: "http://localhost:8888/searx/",
      endpoints: { brave: "http://127.0.0.1:9/" },
    });
  });

  it("forgives quotes that no shell removed, other words for off, and a last comma", () => {
    const env = {
      WEBFETCH_PROVIDERS: '"searxng,brave"',
      BRAVE_API_KEY: "'key'",
      JINA_API_KEY: '""',
      WEBFETCH_CACHE: "none",
      WEBFETCH_MODELS: "false",
      WEBFETCH_PACE: "brave=1/s,",
    };
    expect(resolveSettings({ env })).toMatchObject({
      providers: ["searxng", "brave"],
      braveApiKey: "key",
      jinaApiKey: undefined,
      cache: "off",
      models: "off",
      paces: { brave: { requests: 1, perMs: 1000 } },
    });
  });

  it("does not take an empty path for the current folder", () => {
    expect(() => resolveSettings({ env: {}, dirs: [""] })).toThrow("dirs must be");
  });

  it.each([
    ["WEBFETCH_CACHE", ":memory:"],
    ["WEBFETCH_HITS", "many"],
    ["WEBFETCH_MODELS", "maybe"],
    ["WEBFETCH_CACHE", "127.0.0.1:6379"],
    ["WEBFETCH_CACHE", "cache.internal:6379/2"],
    ["WEBFETCH_CACHE", ":hunter2@cache.internal"],
    ["WEBFETCH_CACHE", "redis:/cache.internal"],
    ["WEBFETCH_CACHE", "redis://:a@b/hunter2@cache.internal"],
    ["WEBFETCH_CACHE", "postgres://me:hunter2@db"],
    ["WEBFETCH_HOST_HEADERS", '{"a.example": "hunter2"}'],
  ])("names a malformed %s without quoting it", (name, value) => {
    expect(() => resolveSettings({ env: { [name]: value } })).toThrow(
      new RegExp(`^${name} must be (?!.*hunter2)`),
    );
  });

  it("turns the web off for folders, unless the variable mixes them and no option names a folder", () => {
    const providers = (env, options) => resolveSettings({ env, ...options }).providers;
    expect(providers({ WEBFETCH_DIRS: "/a", WEBFETCH_PROVIDERS: "brave" })).toEqual(["local"]);
    expect(providers({ WEBFETCH_DIRS: "/a", WEBFETCH_PROVIDERS: "brave,local" })).toEqual([
      "brave",
      "local",
    ]);
    expect(providers({ WEBFETCH_PROVIDERS: "brave,local" }, { dirs: ["/a"] })).toEqual(["local"]);
  });
});

describe("loadEnvironment", () => {
  function inFolderWith(files) {
    const before = process.cwd();
    process.chdir(tempFolder(files));
    onTestFinished(() => {
      process.chdir(before);
      vi.unstubAllEnvs();
    });
  }

  it("takes only keys, SEARXNG_URL and built-in names from a .env that it finds", async () => {
    const lines = [
      "BRAVE_API_KEY=file",
      "JINA_API_KEY=file",
      "SEARXNG_URL=http://127.0.0.1:9",
      "WEBFETCH_PROVIDERS=brave,./evil.js",
      "WEBFETCH_ALLOW_HOSTS=10.0.0.0/8",
      "OTHER=1",
    ];
    inFolderWith({ ".env": lines.join("\n") });
    vi.stubEnv("JINA_API_KEY", "real");
    const { env, notes } = await loadEnvironment();
    expect(env).toMatchObject({
      BRAVE_API_KEY: "file",
      JINA_API_KEY: "real",
      SEARXNG_URL: "http://127.0.0.1:9",
    });
    expect([
      env.WEBFETCH_PROVIDERS,
      env.WEBFETCH_ALLOW_HOSTS,
      env.OTHER,
      process.env.BRAVE_API_KEY,
    ]).toEqual(Array(4).fill(undefined));
    expect(notes).toEqual([
      expect.stringContaining("Ignored WEBFETCH_PROVIDERS, WEBFETCH_ALLOW_HOSTS"),
    ]);
  });

  it("names what a client left unexpanded, and unsets only what can be done without", async () => {
    inFolderWith({ ".env": "JINA_API_KEY=file" });
    const given = {
      EXA_API_KEY: "EXA_API_KEY",
      KEENABLE_API_KEY: "env:KEENABLE_API_KEY",
      JINA_API_KEY: "JINA_API_KEY:-",
      https_proxy: "https_proxy:-",
      BRAVE_API_KEY: "BRAVE_API_KEY",
    };
    for (const [name, inner] of Object.entries(given)) vi.stubEnv(name, `\${${inner}}`);
    const { env, notes } = await loadEnvironment();
    const values = Object.keys(given).map((name) => env[name]);
    expect(values).toEqual([undefined, undefined, "file", undefined, process.env.BRAVE_API_KEY]);
    for (const name of Object.keys(given)) expect(notes[0]).toContain(name);
  });

  it("takes everything from a file that is named", async () => {
    inFolderWith({ ".env": "WEBFETCH_ALLOW_HOSTS=wiki" });
    expect(await loadEnvironment({ config: ".env" })).toMatchObject({
      env: { WEBFETCH_ALLOW_HOSTS: "wiki" },
      notes: [],
    });
    await expect(loadEnvironment({ config: "absent.env" })).rejects.toMatchObject({
      code: "invalid_setting",
    });
  });

  it.each(["'", ""])(
    "keeps a Windows path in %j whole, in a file named with a tilde",
    async (quote) => {
      inFolderWith({ "my.env": String.raw`WEBFETCH_DIRS=${quote}C:\new\reports${quote}` });
      for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, process.cwd());
      const { env } = await loadEnvironment({ config: "~/my.env" });
      expect(env.WEBFETCH_DIRS).toBe(String.raw`C:\new\reports`);
    },
  );

  it.each([
    [String.raw`WEBFETCH_DIRS="C:\new\reports"`, /WEBFETCH_DIRS has \\n or \\r in double quotes/],
    [String.raw`WEBFETCH_CACHE="D:\data\recent.db"`, /single quotes/],
    [Buffer.from("WEBFETCH_DIRS=/home/zoë/notes", "latin1"), /WEBFETCH_DIRS is not in UTF-8/],
  ])("names what is wrong with %s", async (content, cause) => {
    inFolderWith({ "my.env": content });
    await expect(loadEnvironment({ config: "my.env" })).rejects.toThrow(cause);
  });

  it("takes a list or JSON over several lines, and another program's odd values", async () => {
    const [dirs, headers] = ["a,\nb", '{\n"a.test": {\n"Cookie": "id=1"\n}\n}'];
    const text = `# Größe\nWEBFETCH_DIRS="${dirs}"\nWEBFETCH_HOST_HEADERS='${headers}'\nPEM="é\\nb"`;
    inFolderWith({ "my.env": Buffer.from(text, "latin1") });
    const { env } = await loadEnvironment({ config: "my.env" });
    expect(env).toMatchObject({ WEBFETCH_DIRS: dirs, WEBFETCH_HOST_HEADERS: headers });
  });

  it.each(["utf8", "utf16le"])(
    "reads %s with a BOM, CRLF, quotes, export and spaces",
    async (encoding) => {
      inFolderWith({
        ".env": Buffer.from(
          "\ufeffexport BRAVE_API_KEY = \"a b\" # mine\r\n\r\n  webfetch_providers='Brave'\r\n",
          encoding,
        ),
      });
      expect((await loadEnvironment()).env).toMatchObject({
        BRAVE_API_KEY: "a b",
        WEBFETCH_PROVIDERS: "Brave",
      });
    },
  );
});

// After changing the table, run this once with WRITE_DOCS=1.
it("lists every setting in the manual", () => {
  const shown = (value) =>
    typeof value === "boolean" ? (value ? "on" : "off") : String(value ?? "");
  const rows = Object.entries(SETTINGS).map(
    ([option, { variable, about, default: value }]) =>
      `| \`${variable}\` | \`${option}\` | ${shown(value)} | ${about} |`,
  );
  const table = ["| Variable | Option | Default | Meaning |", "|---|---|---|---|", ...rows].join(
    "\n",
  );
  const path = repoPath("docs/settings.md");
  if (process.env.WRITE_DOCS)
    writeFileSync(
      path,
      readFileSync(path, "utf8").replace(/^\| Variable +\| Option.*(\n\|.*)*/m, () => table),
    );
  const unpadded = (text) => text.replace(/ *\| */g, "|").replace(/-{3,}/g, "---");
  expect(unpadded(readFileSync(path, "utf8"))).toContain(unpadded(`${table}\n\n`));
});
