import { execFileSync } from "node:child_process";
import { closeSync, mkdirSync, openSync, readFileSync, writeSync } from "node:fs";
import { repoPath, scratchPath } from "../../paths.js";
import type { ForestData, Row } from "../internals.js";

/** Lighter blocks are sampled, and reweighted to make up for it. Most are menu items. */
const FULL_WEIGHT = 0.006;

/** Rows of fold, label, weight and features, as 32-bit floats, for the Python script to fit. */
export class TrainingTable {
  private readonly path: string;
  private readonly file: number;
  private width = 0;
  private skippedWeight = 0;

  constructor(private readonly pass: "first" | "second") {
    mkdirSync(scratchPath("extraction-training"), { recursive: true });
    this.path = scratchPath("extraction-training", `${pass}.f32`);
    this.file = openSync(this.path, "w");
  }

  add(fold: number, label: number, weight: number, features: () => Row): void {
    if (weight < FULL_WEIGHT) {
      this.skippedWeight += weight;
      if (this.skippedWeight < FULL_WEIGHT) return;
      this.skippedWeight -= FULL_WEIGHT;
    }
    const { values, length } = features();
    this.width = length + 3;
    const record = new Float32Array(this.width);
    record.set([fold, label, Math.max(weight, FULL_WEIGHT)]);
    record.set(values.subarray(0, length), 3);
    writeSync(this.file, record);
  }

  /** One forest without each fold, then one on everything. */
  fit(python: string): ForestData[] {
    closeSync(this.file);
    const script = repoPath("apps/bench/training/extraction.py");
    const output = `${this.path}.json`;
    execFileSync(python, [script, this.pass, this.path, String(this.width), output], {
      stdio: ["ignore", "inherit", "inherit"],
    });
    return JSON.parse(readFileSync(output, "utf8"));
  }
}
