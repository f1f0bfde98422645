// What the programs' housekeeping commands are made of.
export { type Assumptions, formatCacheInfo, formatStats } from "@webfetch/cache";
export { BUILT_IN_FORMATS } from "@webfetch/fetch-extract";
export { type CacheAdmin, openCache } from "./admin/cache-admin.js";
export { type ExportedVariable, exportSetup } from "./admin/export-setup.js";
export { describeSetup, openModels } from "./admin/setup.js";
export { type DoctorReport, doctor } from "./doctor/doctor.js";
export { checkProviders } from "./providers/check-providers.js";
