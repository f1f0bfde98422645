// Usage: writer.mjs DRIVER PATH NAME TIMES. Writes to a cache, and prints each key once it is in.
import { writeSync } from "node:fs";
import { SqliteCache } from "../dist/index.js";
import { hideDriversBut } from "./hide-drivers.mjs";

const [driver, path, name, times] = process.argv.slice(2);
hideDriversBut(driver);
const store = new SqliteCache(path);
for (let at = 0; at < Number(times); at++) {
  await store.set(`${name} ${at}`, new Uint8Array(30_000).fill(at), { keepMs: 600_000 });
  await store.increment({ writes: 1 });
  await store.updatePace("engine", ({ turns = 0 }) => ({ turns: turns + 1 }));
  writeSync(1, `${name} ${at}\n`);
}
await store.close();
process.stderr.write(store.takeWarnings().join("\n"));
