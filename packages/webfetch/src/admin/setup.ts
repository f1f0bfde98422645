import type { Models } from "@webfetch/models";
import { type PipelineOptions, resolveSettings } from "../settings/resolve.js";
import { createModelStage } from "../stages/model-stage.js";
import { httpFor } from "../stages/network.js";
import { createParts, homeOf } from "../stages/parts.js";

/** The model folder that a pipeline with these options would use. */
export function openModels(options: PipelineOptions = {}): Pick<Models, "status" | "pull"> {
  const settings = resolveSettings(options);
  return createModelStage(settings, homeOf(settings), httpFor(settings)).models;
}

/** The names of the providers and models that a pipeline with these options would use. */
export async function describeSetup(
  options: PipelineOptions = {},
): Promise<{ providers: string[]; models: string[]; offline: boolean }> {
  const settings = resolveSettings(options);
  const parts = await createParts({ ...settings, cache: "off" });
  try {
    const { embedder, reranker, installRuntime } = parts.models.models.status();
    const usable = settings.models === "off" || installRuntime ? [] : [embedder, reranker];
    const { providerNames } = await parts.searchStage();
    return {
      providers: providerNames,
      models: usable.flatMap((name) => name ?? []),
      offline: settings.offline,
    };
  } finally {
    await parts.close();
  }
}
