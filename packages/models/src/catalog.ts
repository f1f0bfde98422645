import { existsSync } from "node:fs";
import { join } from "node:path";

export type Role = "embedder" | "reranker";

/**
 * For each role, the names of its model, which are also its paths in the model folder. The first is
 * the one downloaded; any is loaded.
 */
export const CATALOG: Record<Role, [string, ...string[]]> = {
  embedder: ["Xenova/all-MiniLM-L6-v2"],
  reranker: ["Xenova/ms-marco-MiniLM-L-6-v2", "cross-encoder/ms-marco-MiniLM-L6-v2"],
};

export const ROLES: Role[] = ["embedder", "reranker"];
export const TEXT_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json"];
/** The names under which transformers.js looks for weights. */
export const WEIGHT_FILES = { q8: "onnx/model_quantized.onnx", fp32: "onnx/model.onnx" };

export interface LocalModel {
  id: string;
  dtype: keyof typeof WEIGHT_FILES;
}

/** The model for a role, if all its files are in the folder. */
export function findModel(folder: string, role: Role): LocalModel | undefined {
  for (const id of CATALOG[role]) {
    const has = (file: string): boolean => existsSync(join(folder, id, file));
    const dtype = (["q8", "fp32"] as const).find((each) => has(WEIGHT_FILES[each]));
    if (dtype && TEXT_FILES.every(has)) return { id, dtype };
  }
  return undefined;
}
