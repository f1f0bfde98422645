import { setFlagsFromString } from "node:v8";

/** Left alone on a large machine, V8 lets garbage grow to several times the live heap. */
const HEAP = ["--heap-growing-percent=40"];

/**
 * Node 20 has only a slow optimizing compiler, and drops a callback's compiled code at each full
 * collection. Compiling later, and inlining less, saves a sixth of a busy server's CPU.
 */
const COMPILER_OF_NODE_20 = [
  "--interrupt-budget=150000",
  "--max-bytecode-size-for-early-opt=0",
  "--max-inlined-bytecode-size-cumulative=150",
];

/** These hold for the whole process, so only a program of ours may set them. */
export function setV8Flags(): void {
  const isNode20 = process.versions.node.startsWith("20.");
  for (const flag of isNode20 ? [...HEAP, ...COMPILER_OF_NODE_20] : HEAP) setFlagsFromString(flag);
}
