import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { scratchPath } from "../paths.js";
import { runTrainingScript } from "../python.js";
import { FOLDS } from "./cases.js";
import type { Features, Model, NetworkData, Row } from "./internals.js";

interface Labelled extends Row {
  label: number;
}

interface Place {
  set: string;
  fold: number;
  weight: number;
}

const valuesOf = <T>(parts: readonly Record<string, T>[]): T[] => parts.flatMap(Object.values);

/** The questions of one model, as training/ranking.py reads them. */
export class TrainingTable {
  readonly #name: keyof Model;
  readonly #path: string;
  readonly #questions: (Place & { terms: number; rows: number })[] = [];
  #names?: Record<"terms" | "features" | "matches", string[]>;

  constructor(name: keyof Model) {
    mkdirSync(scratchPath("ranking"), { recursive: true });
    this.#name = name;
    this.#path = scratchPath("ranking", name);
    rmSync(`${this.#path}.f32`, { force: true });
  }

  add(place: Place, terms: Features[], rows: Labelled[]): void {
    const [{ features, matches }] = rows as [Labelled];
    this.#names ??= {
      terms: Object.keys(terms[0] ?? {}),
      features: features.flatMap(Object.keys),
      matches: matches.flatMap(Object.keys),
    };
    this.#questions.push({ ...place, terms: terms.length, rows: rows.length });
    const values = valuesOf(terms);
    for (const { label, features, matches } of rows) {
      values.push(label, ...valuesOf(features));
      const places = valuesOf(matches);
      for (let term = 0; term < terms.length; term++)
        for (const match of places) values.push(match?.[term] ?? 0);
    }
    appendFileSync(`${this.#path}.f32`, new Uint8Array(new Float32Array(values).buffer));
  }

  save(): void {
    const index = { names: this.#names, questions: this.#questions };
    writeFileSync(`${this.#path}.index.json`, JSON.stringify(index));
  }

  /** The networks fitted without each fold, and lastly on everything. */
  fit(): NetworkData[] {
    this.save();
    runTrainingScript("ranking.py", this.#name, this.#path, String(FOLDS));
    return JSON.parse(readFileSync(`${this.#path}.json`, "utf8"));
  }
}
