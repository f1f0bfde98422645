export type { DownloadProgress } from "./download.js";
export {
  type LoadedModels,
  localModels,
  type Models,
  type ModelsOptions,
  type ModelsStatus,
} from "./local-models.js";
