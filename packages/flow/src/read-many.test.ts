import { setTimeout as sleep } from "node:timers/promises";
import { type CallContext, WebfetchError } from "@webfetch/core";
import { describe, expect, it } from "vitest";
import { callContext } from "#test-support";
import { type ReadManyOptions, readMany } from "./index.js";

type Behaviour = (context: CallContext) => Promise<unknown>;

const quick: Behaviour = async () => {};
const slow: Behaviour = () => sleep(200);
const endless: Behaviour = () => new Promise(() => {});
const refused: Behaviour = () =>
  Promise.reject(new WebfetchError("forbidden", "No.", { hint: "" }));

async function fates(
  behaviours: Behaviour[],
  options: ReadManyOptions<string> = {},
  context = callContext(),
) {
  const read = async (url: string, inner: CallContext) =>
    behaviours[Number(url)]?.(inner).then(() => url) ?? "";
  const outcomes = await readMany(Object.keys(behaviours), read, context, {
    graceMs: 20,
    ...options,
  });
  return outcomes.map(({ fate }) => fate).join(" ");
}

describe("readMany", () => {
  it("returns each outcome in input order", async () => {
    const read = (url: string, context: CallContext) =>
      url === "b" ? refused(context) : sleep(5, url);
    expect(await readMany(["a", "b"], read, callContext())).toMatchObject([
      { url: "a", fate: "read", value: "a", ms: expect.any(Number) },
      { url: "b", fate: "failed", error: { code: "forbidden" } },
    ]);
    expect(await fates([])).toBe("");
  });

  it("skips and aborts a straggler once half the pages are in", async () => {
    let signal: AbortSignal | undefined;
    const watched: Behaviour = (context) => {
      signal = context.signal;
      return endless(context);
    };
    expect(await fates([watched, quick])).toBe("skipped read");
    expect(signal?.aborted).toBe(true);
  });

  it("does not count quick failures as half the pages", async () => {
    expect(await fates([refused, refused, refused, quick, slow, slow])).toBe(
      "failed failed failed read read read",
    );
  });

  it("waits on while nothing looks like an answer", async () => {
    const isAnswered = (arrived: string[]) => arrived.includes("2");
    expect(await fates([quick, quick, slow, endless], { isAnswered })).toBe(
      "read read read skipped",
    );
  });

  it("waits for a page that has arrived and is being extracted", async () => {
    const extracting: Behaviour = (context) => {
      context.emit({ type: "fetch", url: "1", ms: 0, bytes: 1 });
      return slow(context);
    };
    const context = callContext();
    expect(await fates([quick, extracting], {}, context)).toBe("read read");
    expect(context.events).toHaveLength(1);
  });

  it("does not wait for the download that follows a meta refresh", async () => {
    const refreshing: Behaviour = (context) => {
      context.emit({ type: "fetch", url: "1", ms: 0, bytes: 1 });
      context.emit({ type: "extract", url: "1", ms: 0 });
      return sleep(5000, undefined, { signal: context.signal });
    };
    expect(await fates([quick, refreshing])).toBe("read skipped");
  });

  it("blames a site that is silent, but not a renderer that hangs after it answered", async () => {
    const rendering: Behaviour = (context) => {
      context.emit({ type: "extract", url: "3", ms: 0 });
      return endless(context);
    };
    const blamed = [];
    const options = { onTooSlow: (url) => blamed.push(url) };
    expect(await fates([quick, quick, endless, rendering], options)).toBe(
      "read read skipped skipped",
    );
    expect(blamed).toEqual(["2"]);
  });

  it("does not hold this thread's busy time against a download", async () => {
    const afterBusySpell: Behaviour = async () => {
      await sleep(1);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);
      await sleep(10);
    };
    expect(await fates([quick, afterBusySpell], { graceMs: 500 })).toBe("read read");
  });

  it("gives up by itself when the deadline nears", async () => {
    const context = callContext({ deadline: Date.now() + 100 });
    expect(await fates([endless, endless, quick], {}, context)).toBe("skipped skipped read");
  });

  it("rejects when the call is aborted", async () => {
    const context = callContext({ signal: AbortSignal.timeout(10) });
    await expect(fates([endless], {}, context)).rejects.toMatchObject({ code: "timeout" });
  });
});
