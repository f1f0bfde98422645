import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { scratchPath } from "../paths.js";
import { runTrainingScript } from "../python.js";
import { FOLDS } from "./cases.js";
import type { Features, Model, TreesData } from "./internals.js";

export interface Row {
  label: number;
  features: readonly Features[];
}

/** The rows of one model, as training/ranking.py reads them. */
export class TrainingTable {
  readonly #name: keyof Model;
  readonly #path: string;
  readonly #file: number;
  #names?: string[];
  #questions = 0;

  constructor(name: keyof Model) {
    mkdirSync(scratchPath("ranking"), { recursive: true });
    this.#name = name;
    this.#path = scratchPath("ranking", name);
    this.#file = openSync(`${this.#path}.f32`, "w");
  }

  /** One question's rows. */
  add({ fold, weight }: { fold: number; weight: number }, rows: Row[]): void {
    const head = [this.#questions++, fold, weight];
    this.#names ??= rows[0]?.features.flatMap(Object.keys);
    const values = new Float32Array(rows.length * (4 + (this.#names?.length ?? 0)));
    let at = 0;
    for (const { label, features } of rows) {
      for (const value of [...head, label]) values[at++] = value;
      for (const part of features) for (const name in part) values[at++] = part[name] ?? 0;
    }
    writeSync(this.#file, values);
  }

  /** The trees fitted without each fold, and lastly on everything. */
  fit(): TreesData[] {
    closeSync(this.#file);
    const [path, names = []] = [this.#path, this.#names];
    writeFileSync(`${path}.names.json`, JSON.stringify(names));
    runTrainingScript("ranking.py", this.#name, path, String(FOLDS));
    const forests: TreesData[] = JSON.parse(readFileSync(`${path}.json`, "utf8"));
    return forests.map((forest) => ({ ...forest, names }));
  }
}
