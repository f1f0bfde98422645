export { askSite } from "./ask-site.js";
export { gatherEvidence } from "./evidence.js";
export { read, searchPage } from "./read.js";
export { type ReadManyOptions, type ReadOutcome, readMany } from "./read-many.js";
export { draftResult, type Gathered } from "./result.js";
export { search } from "./search.js";
export type { SiteStages, Stages } from "./stages.js";
