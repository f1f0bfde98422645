import { onTestFinished, vi } from "vitest";
import { callContext } from "#test-support";
import { createCachedSource, MemoryCache } from "../src/index.js";

export const pageOf = (url, text, title = "A page") => ({
  url,
  title,
  blocks: [{ type: "paragraph", path: [title], text }],
});

export const fetched = (url, text, extra = {}) => ({
  page: pageOf(url, text),
  validators: {},
  noStore: false,
  restricted: false,
  ...extra,
});

export const hitList = (url, extra = {}) => ({
  hits: [{ url, title: "A page", snippet: "" }],
  providers: ["engine"],
  notes: [],
  ...extra,
});

/** A cached source over a searcher and a reader that record their calls. */
export function setUp(options = {}) {
  const searcher = { id: "engine", search: vi.fn(async () => hitList("https://a.test/")) };
  const reader = {
    read: vi.fn(async (url) => fetched(url, "first")),
    revalidate: vi.fn(async () => "unchanged"),
  };
  const settings = { store: new MemoryCache(), searcher, reader, scope: "", ...options };
  const source = createCachedSource(settings);
  return {
    ...settings,
    source,
    search: (query, how = {}, context = callContext()) =>
      source.search(
        { count: 10, ...(typeof query === "string" ? { query } : query) },
        how,
        context,
      ),
    read: (url, how = {}, context = callContext()) => source.read(url, how, context),
  };
}

/** Moves the date on and leaves the timers alone. */
export function later({ minutes = 0, days = 0 }) {
  const now = Date.now();
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.setSystemTime(now + (minutes + days * 24 * 60) * 60_000);
  onTestFinished(() => void vi.useRealTimers());
}

/** A promise that the test settles when it chooses. */
export function gate() {
  let open = (_value) => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { opened, open };
}
