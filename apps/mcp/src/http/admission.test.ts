import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Admission } from "./admission.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** What became of each of so many calls that arrive together, and after how long. */
async function burst(admission, calls, callMs) {
  const started = Date.now();
  const call = () => new Promise((resolve) => setTimeout(resolve, callMs));
  const outcomes = Array.from({ length: calls }, () =>
    admission.run(new AbortController().signal, call).then(
      () => ({ status: 200, ms: Date.now() - started }),
      ({ status }) => ({ status, ms: Date.now() - started }),
    ),
  );
  await vi.runAllTimersAsync();
  return Promise.all(outcomes);
}

const admission = () => new Admission({ concurrency: 16, queue: 64, callTimeoutMs: 20_000 });
const withStatus = (outcomes, status) => outcomes.filter((each) => each.status === status);

it("answers as many quick calls as may run and wait, and refuses the rest at once", async () => {
  const outcomes = await burst(admission(), 128, 200);
  expect(withStatus(outcomes, 200)).toHaveLength(80);
  expect(withStatus(outcomes, 429)).toEqual(Array(48).fill({ status: 429, ms: 0 }));
});

it.each([3000, 6000, 9000, 15_000])("ends every call of %i ms within the deadline", async (ms) => {
  const outcomes = await burst(admission(), 128, ms);
  expect(withStatus(outcomes, 200).length).toBeGreaterThanOrEqual(16);
  expect(Math.max(...outcomes.map((each) => each.ms))).toBeLessThanOrEqual(20_000);
});

it("refuses at once what can't finish, once it knows that calls are slow, and recovers", async () => {
  const server = admission();
  await burst(server, 16, 8000);
  const refused = withStatus(await burst(server, 80, 8000), 429);
  expect(refused.filter(({ ms }) => ms === 0).length).toBeGreaterThan(48);

  await burst(server, 16, 100);
  expect(withStatus(await burst(server, 80, 100), 200)).toHaveLength(80);
  expect(server.load).toEqual({ running: 0, waiting: 0 });
});
