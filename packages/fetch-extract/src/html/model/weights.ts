import type { ModelData } from "./content-model.js";
import data from "./weights.generated.json" with { type: "json" };

export const weights: ModelData = data;
