import { setImmediate as nextTurn } from "node:timers/promises";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { StartGate } from "./start-gate.js";

beforeEach(() => void vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => void vi.useRealTimers());

function gateWithCalls(count) {
  const [gate, started] = [new StartGate(), []];
  for (let call = 1; call <= count; call++) gate.pass().then(() => started.push(call));
  return { gate, started };
}

it("starts one call a turn, in order", async () => {
  const { started } = gateWithCalls(3);
  for (const expected of [[1], [1, 2], [1, 2, 3]]) {
    await nextTurn();
    expect(started).toEqual(expected);
  }
});

it("lets new connections in first, but not for ever", async () => {
  const { gate, started } = gateWithCalls(1);
  for (let turn = 0; turn < 128; turn++) {
    gate.connectionAccepted();
    await nextTurn();
  }
  expect(started).toEqual([]);

  vi.advanceTimersByTime(300);
  gate.connectionAccepted();
  await nextTurn();
  expect(started).toEqual([1]);
});
