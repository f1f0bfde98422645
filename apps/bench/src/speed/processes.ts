import { readdirSync, readFileSync } from "node:fs";

// Linux only: nothing else counts the threads and children of another process so simply.
const MS_PER_TICK = 10;

function familyOf(pid: number): number[] {
  const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
    readFileSync(`/proc/${pid}/task/${task}/children`, "utf8")
      .split(" ")
      .filter(Boolean)
      .map(Number),
  );
  return [pid, ...children.flatMap(familyOf)];
}

/** The CPU time so far of a process, its threads and its children. */
export function cpuMs(pid: number): number {
  const ticks = familyOf(pid).flatMap((each) =>
    readFileSync(`/proc/${each}/stat`, "utf8").replace(/.*\) /s, "").split(" ").slice(11, 15),
  );
  return ticks.reduce((total, each) => total + Number(each), 0) * MS_PER_TICK;
}

export function residentMb(pid: number): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}
