export { callContext } from "./context.js";
export { tempFolder, writeFiles } from "./folders.js";
export { serveMessagesApi } from "./messages-api/serve-messages-api.js";
export { findProgram, needs, repoPath, sharedPath } from "./needs.js";
export { cleanEnv, runNode } from "./processes.js";
export { startRedis } from "./redis.js";
export { closedPort, serve } from "./servers.js";
