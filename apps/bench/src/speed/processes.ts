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

const fieldsOf = (stat: string): number[] =>
  readFileSync(stat, "utf8").replace(/.*\) /s, "").split(" ").map(Number);
const inMs = (ticks: number[]): number =>
  ticks.reduce((total, each) => total + each, 0) * MS_PER_TICK;

/** The CPU time so far of a process, its threads and its children. */
export const cpuMs = (pid: number): number =>
  inMs(familyOf(pid).flatMap((each) => fieldsOf(`/proc/${each}/stat`).slice(11, 15)));

export const mainThreadCpuMs = (pid: number): number =>
  inMs(fieldsOf(`/proc/${pid}/task/${pid}/stat`).slice(11, 13));

export function residentMb(pid: number): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}
