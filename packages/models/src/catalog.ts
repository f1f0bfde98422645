import { existsSync } from "node:fs";
import { join } from "node:path";

export type Role = "embedder" | "reranker";

export interface HubModel {
  /** Its name on the hub, which is also its path in the model folder. */
  id: string;
  /** Where the hub keeps its weights. Safetensors are converted, for mirrors that lack ONNX copies. */
  weights: string;
}

/** For each role, the same weights under every name that serves them, in order of preference. */
export const CATALOG: Record<Role, HubModel[]> = {
  embedder: [{ id: "Xenova/all-MiniLM-L6-v2", weights: "onnx/model_quantized.onnx" }],
  reranker: [
    { id: "Xenova/ms-marco-MiniLM-L-6-v2", weights: "onnx/model_quantized.onnx" },
    { id: "cross-encoder/ms-marco-MiniLM-L6-v2", weights: "model.safetensors" },
  ],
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
  for (const { id } of CATALOG[role]) {
    const has = (file: string): boolean => existsSync(join(folder, id, file));
    const dtype = (["q8", "fp32"] as const).find((each) => has(WEIGHT_FILES[each]));
    if (dtype && TEXT_FILES.every(has)) return { id, dtype };
  }
  return undefined;
}
