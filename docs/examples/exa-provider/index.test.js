import { test } from "node:test";
import { providerContract } from "@webfetch/core/testing";
import exa from "./index.js";

const hit = { url: "https://example.org/", title: null, highlights: ["An example."] };

const checks = providerContract({
  create: ({ endpoint, apiKey }) =>
    exa({ env: { WEBFETCH_EXA_URL: endpoint, EXA_API_KEY: apiKey } }),
  results: { body: { results: [hit] } },
  empty: { body: { results: [] } },
});

for (const { name, run } of checks) test(name, run);
