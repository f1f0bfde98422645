// What the command line's housekeeping commands are made of.
import type { Models } from "@webfetch/models";
import { type PipelineOptions, resolveSettings } from "./settings/resolve.js";
import { createModelStage } from "./stages/model-stage.js";
import { httpFor } from "./stages/network.js";
import { homeOf } from "./stages/parts.js";

/** The model folder that a pipeline with these options would use. */
export function openModels(options: PipelineOptions = {}): Pick<Models, "status" | "pull"> {
  const settings = resolveSettings(options);
  return createModelStage(settings, homeOf(settings), httpFor(settings)).models;
}
