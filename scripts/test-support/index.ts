export { callContext } from "./context.js";
export { tempFolder, writeFiles } from "./folders.js";
export { findProgram, needs, repoPath, sharedPath } from "./needs.js";
export { cleanEnv, runNode } from "./processes.js";
export { closedPort, serve } from "./servers.js";
