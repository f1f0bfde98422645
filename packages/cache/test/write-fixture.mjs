// Run once for each new format, on the built package:
//   node test/write-fixture.mjs test/fixtures/format-N.db
// The files of released formats never change.
import { existsSync } from "node:fs";
import { createCachedSource, SqliteCache } from "../dist/index.js";

const path = process.argv[2];
if (!path || existsSync(path)) throw new Error("Name a file that does not exist yet.");
Date.now = () => Date.parse("2026-01-01");

const url = "https://birds.test/owl";
const blocks = [{ type: "paragraph", path: ["Owls"], text: "They eat voles." }];
const hits = [{ url, title: "Owls", snippet: "" }];
const store = new SqliteCache(path);
const source = createCachedSource({
  store,
  scope: "",
  searcher: { id: "engine", search: async () => ({ hits, providers: ["engine"], notes: [] }) },
  reader: {
    read: async () => ({ page: { url, title: "Owls", blocks }, validators: {}, restricted: false }),
  },
});
const context = { signal: new AbortController().signal, deadline: Date.now() + 1000, emit() {} };
await source.search({ query: "diet of barn owls", count: 10 }, {}, context);
await source.read(url, {}, context);
await store.increment({ searches: 1 });
await store.close();
