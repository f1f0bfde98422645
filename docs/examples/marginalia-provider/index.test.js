import { test } from "node:test";
import { providerContract } from "@webfetch/core/testing";
import marginalia from "./index.js";

const hit = { url: "https://example.org/", title: "Example", description: "An example." };

const checks = providerContract({
  create: ({ endpoint, apiKey }) =>
    marginalia({ env: { WEBFETCH_MARGINALIA_URL: endpoint, MARGINALIA_API_KEY: apiKey } }),
  results: { body: { results: [hit] } },
  empty: { body: { results: [] } },
});

for (const { name, run } of checks) test(name, run);
