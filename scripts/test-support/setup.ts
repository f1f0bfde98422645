import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { closedPort } from "./servers.js";

// No test may see the developer's keys, proxies or cache.
const PERSONAL = /^(WEBFETCH_|ANTHROPIC_|OPENAI_|SEARXNG_)|_API_KEY$|_PROXY$/i;
for (const name of Object.keys(process.env)) if (PERSONAL.test(name)) delete process.env[name];

const home = mkdtempSync(join(tmpdir(), "webfetch-home-"));
process.env.WEBFETCH_HOME = home;
afterAll(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));

// A test that forgets to name its own server fails here instead of reaching a real one.
const nowhere = `http://127.0.0.1:${await closedPort()}`;
const HOSTED = [
  "DUCKDUCKGO",
  "KEENABLE",
  "PARALLEL",
  "EXA",
  "BRAVE",
  "JINA",
  "JINA_READER",
  "TAVILY",
  "SERPER",
  "WIKIPEDIA",
  "MODEL_HUB",
  "STACKEXCHANGE",
  "GITHUB",
];
for (const name of HOSTED) process.env[`WEBFETCH_${name}_URL`] = nowhere;
