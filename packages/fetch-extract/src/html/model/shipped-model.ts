import { ContentModel } from "./content-model.js";

let loading: Promise<ContentModel> | undefined;

/**
 * The weights were trained on WCXB, by Murrough Foley (CC BY 4.0). They load with the first page,
 * so that importing the package stays quick.
 */
export function shippedModel(): Promise<ContentModel> {
  loading ??= import("./weights.js").then(({ weights }) => new ContentModel(weights));
  return loading;
}
