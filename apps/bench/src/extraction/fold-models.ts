import { readFileSync } from "node:fs";
import { repoPath } from "../paths.js";
import { ContentModel, type ModelData } from "./internals.js";

export const FOLD_MODELS_PATH = repoPath("apps/bench/training/extraction-folds.generated.json");

/** For each fold, a model trained like the shipped one but without that fold's sites. */
export function foldModels(): ContentModel[] {
  const models: ModelData[] = JSON.parse(readFileSync(FOLD_MODELS_PATH, "utf8"));
  return models.map((data) => new ContentModel(data));
}
