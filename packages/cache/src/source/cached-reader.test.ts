import { join } from "node:path";
import { WebfetchError } from "@webfetch/core";
import { unreadSize } from "@webfetch/core/page";
import { expect, it, vi } from "vitest";
import { callContext, tempFolder } from "#test-support";
import { fetched, gate, later, setUp } from "../../test/fakes.js";
import { SqliteCache } from "../index.js";
import { joinRecord, packPage, splitRecord } from "./records.js";

const URL_A = "https://a.test/page";
const failure = (code, details) =>
  new WebfetchError(code, `It was ${code}.`, { hint: "-", ...details });
const textOf = ({ page }) => page.blocks[0].text;

it("gives back from SQLite the very page it stored, paths shared", async () => {
  const store = new SqliteCache(join(tempFolder(), "cache.db"));
  const { read, reader } = setUp({ store });
  const path = ["Guide", "Über 😀"];
  const blocks = [
    { type: "code", path, text: "a\n\tb\0", language: "c" },
    { type: "table", path, header: ["x"], rows: [["1"]], boilerplate: true },
  ];
  const page = { url: URL_A, title: "T\n", date: "2020-01-02", blocks };
  reader.read.mockResolvedValue(fetched(URL_A, "", { page }));
  expect(await read(URL_A)).toEqual({ page, from: "web", ageMs: 0, storedAt: expect.any(Number) });
  const again = await setUp({ store }).read(`${URL_A}#part`);
  expect(again).toMatchObject({ from: "cache" });
  expect(again.page).toEqual(page);
  expect(again.page.blocks[0].path).toBe(again.page.blocks[1].path);
  await store.close();
});

it("hands a search a stored page with its blocks still unparsed", async () => {
  const { read, store } = setUp();
  await read(URL_A);
  const { page, from } = await setUp({ store }).read(URL_A, { purpose: "search" });
  expect([from, unreadSize(page) > 0]).toEqual(["cache", true]);
});

it("reads the web again when a byte of the stored page has changed", async () => {
  const { read, store } = setUp();
  const set = vi.spyOn(store, "set");
  await read(URL_A);
  const [key, record, entry] = set.mock.calls.find(([, , { digest }]) => digest);
  const { body, ...head } = splitRecord(record);
  const { page } = fetched(URL_A, "First");
  await store.set(key, joinRecord(head, packPage(page)), entry);
  expect(await setUp({ store }).read(URL_A)).toMatchObject({ from: "web" });
});

it("serves neither a caller's changes to a page nor a copy that another process replaced", async () => {
  const { read, store } = setUp();
  (await read(URL_A)).page.blocks[0].text = "scribbled";
  expect(textOf(await read(URL_A, { freshness: "recent" }))).toBe("first");
  const other = setUp({ store });
  other.reader.read.mockResolvedValue(fetched(URL_A, "second"));
  await other.read(URL_A, { forceFresh: true });
  expect(textOf(await read(URL_A, { freshness: "recent" }))).toBe("second");
});

it("applies the reader's lifetime, not the writer's", async () => {
  const { read } = setUp();
  await read(URL_A, { freshness: "stable" });
  later({ days: 8 });
  expect(await read(URL_A, { freshness: "stable" })).toMatchObject({ from: "cache" });
  expect(await read(URL_A, { freshness: "recent" })).toMatchObject({ from: "web" });
  later({ minutes: 16 });
  expect(await read(URL_A, { freshness: "realtime" })).toMatchObject({ from: "web" });
});

it("revalidates after 15 minutes, except for a later slice", async () => {
  const { read, reader } = setUp();
  const validators = { etag: '"1"' };
  reader.read.mockResolvedValue(fetched(URL_A, "first", { validators }));
  await read(URL_A);
  later({ minutes: 16 });
  expect((await read(URL_A, { sameCopy: true })).ageMs).toBeGreaterThanOrEqual(16 * 60_000);
  expect(reader.revalidate).not.toHaveBeenCalled();
  expect(await read(URL_A)).toMatchObject({ from: "cache", ageMs: 0 });
  await read(URL_A);
  expect(reader.revalidate).toHaveBeenCalledExactlyOnceWith(
    URL_A,
    validators,
    expect.anything(),
    expect.anything(),
  );
  later({ minutes: 16 });
  reader.revalidate.mockResolvedValue(fetched(URL_A, "second"));
  expect(textOf(await read(URL_A))).toBe("second");
});

it("keeps a no-store page out of the store, yet serves its later slices", async () => {
  const { read, reader, store } = setUp();
  await read(URL_A);
  reader.read.mockResolvedValue(fetched(URL_A, "secret", { noStore: true }));
  await read(URL_A, { forceFresh: true });
  expect((await store.info()).bytes).toBe(0);
  reader.read.mockResolvedValue(fetched(URL_A, "changed", { noStore: true }));
  expect(textOf(await read(URL_A, { sameCopy: true }))).toBe("secret");
  expect(textOf(await read(URL_A))).toBe("changed");
});

it("shows a restricted page only under the settings that fetched it", async () => {
  const office = setUp({ scope: "office" });
  const home = setUp({ store: office.store, scope: "home" });
  await office.read("https://public.test/");
  office.reader.read.mockResolvedValue(fetched(URL_A, "payroll", { restricted: true }));
  await office.read(URL_A);
  home.reader.read.mockRejectedValue(failure("private_address"));
  await expect(home.read(URL_A, { sameCopy: true })).rejects.toMatchObject({
    code: "private_address",
  });
  expect(await home.read("https://public.test/")).toMatchObject({ from: "cache" });
  expect(textOf(await office.read(URL_A))).toBe("payroll");
});

it("does not serve the anonymous copy, or another extractor's", async () => {
  const { read, store } = setUp();
  await read(URL_A);
  const signedIn = setUp({ store, scope: "cookies", sendsHeadersTo: () => true });
  expect(await signedIn.read(URL_A)).toMatchObject({ from: "web" });
  expect(await setUp({ store, variant: "other" }).read(URL_A)).toMatchObject({ from: "web" });
});

it("remembers a failed page briefly, and lets force_fresh past", async () => {
  const { read, reader } = setUp();
  reader.read.mockRejectedValue(failure("forbidden", { status: 403 }));
  for (const how of [{}, {}, { freshness: "recent" }]) {
    await expect(read(URL_A, how)).rejects.toMatchObject({ code: "forbidden", status: 403 });
  }
  expect(reader.read).toHaveBeenCalledTimes(1);
  await expect(read(URL_A, { forceFresh: true })).rejects.toThrow();
  expect(reader.read).toHaveBeenCalledTimes(2);
  later({ minutes: 6 });
  reader.read.mockResolvedValue(fetched(URL_A, "open"));
  expect(textOf(await read(URL_A))).toBe("open");
});

it("spares a repeated search a slow page, but tries it when asked for by name", async () => {
  const { read, source } = setUp();
  await source.rememberFailure(URL_A, failure("timeout"));
  await expect(read(URL_A, { freshness: "recent" })).rejects.toMatchObject({ code: "timeout" });
  expect(await read(URL_A)).toMatchObject({ from: "web" });
  expect(await read(URL_A, { freshness: "recent" })).toMatchObject({ from: "cache" });
});

it("never remembers a caller's own abort or deadline", async () => {
  const { read, reader } = setUp();
  const caller = new AbortController();
  reader.read.mockImplementationOnce(
    (_, { signal }) =>
      new Promise((_resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        caller.abort(failure("timeout"));
      }),
  );
  const how = { freshness: "recent" };
  await expect(read(URL_A, how, callContext({ signal: caller.signal }))).rejects.toThrow();
  expect(await read(URL_A, how)).toMatchObject({ from: "web" });
});

it("serves an expired page, labelled, only through an outage", async () => {
  const { read, reader } = setUp();
  await read(URL_A);
  later({ days: 8 });
  reader.read.mockRejectedValue(failure("connection_refused"));
  expect(await read(URL_A, { freshness: "recent" })).toMatchObject({ from: "stale" });
  await expect(read(URL_A, { freshness: "realtime" })).rejects.toThrow();
  const duringOutage = { freshness: "realtime", afterStaleHits: true };
  expect(await read(URL_A, duringOutage)).toMatchObject({ from: "stale" });
  await expect(read(URL_A, { forceFresh: true })).rejects.toThrow();
  reader.read.mockRejectedValue(failure("not_found"));
  await expect(read(URL_A)).rejects.toMatchObject({ code: "not_found" });
  await expect(read(URL_A, { freshness: "stable" })).rejects.toMatchObject({ code: "not_found" });
});

it("does not let a slow read replace a forced one that came after", async () => {
  const { read, reader } = setUp();
  const slow = gate();
  reader.read.mockReturnValueOnce(slow.opened);
  const first = read(URL_A);
  await vi.waitFor(() => expect(reader.read).toHaveBeenCalled());
  later({ minutes: 0.01 });
  reader.read.mockResolvedValue(fetched(URL_A, "new"));
  expect(textOf(await read(URL_A, { forceFresh: true }))).toBe("new");
  slow.open(fetched(URL_A, "old"));
  await first;
  expect(textOf(await read(URL_A))).toBe("new");
});

it("offline, serves what is stored with its age and asks for nothing", async () => {
  const { read, store } = setUp();
  await read(URL_A);
  later({ days: 30 });
  const offline = setUp({ store, offline: true });
  expect(await offline.read(URL_A, { forceFresh: true })).toMatchObject({ from: "stale" });
  await expect(offline.read("https://b.test/")).rejects.toMatchObject({ code: "not_cached" });
  expect(offline.reader.read).not.toHaveBeenCalled();
});

it("pauses a caller's clock while shared work is queued, however late it joined", async () => {
  const { read, reader } = setUp();
  const queue = gate();
  reader.read.mockImplementation(async (url, { pauseClock }) => {
    await queue.opened.finally(pauseClock());
    return fetched(url, "first");
  });
  const first = read(URL_A);
  await vi.waitFor(() => expect(reader.read).toHaveBeenCalled());
  let pauses = 0;
  const pauseClock = () => {
    pauses++;
    return () => pauses--;
  };
  const late = read(URL_A, {}, callContext({ pauseClock }));
  await new Promise(setImmediate);
  expect(pauses).toBe(1);
  queue.open();
  await Promise.all([first, late]);
  expect(pauses).toBe(0);
});
