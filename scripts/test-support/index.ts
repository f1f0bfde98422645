export { callContext } from "./context.js";
export { tempFolder, writeFiles } from "./folders.js";
export { serveMessagesApi } from "./messages-api/serve-messages-api.js";
export { findProgram, needs, realModelDir, repoPath, sharedPath } from "./needs.js";
export { cleanEnv, runNode } from "./processes.js";
export {
  askProvider,
  hasRecordedReplies,
  mcpReply,
  recordedReply,
  sendReply,
  toolText,
} from "./providers.js";
export { startRedis } from "./redis.js";
export { startSearx } from "./searx.js";
export { article, servePages } from "./serve-pages.js";
export { closedPort, serve } from "./servers.js";
export { SMALL_PNG } from "./small-png.js";
export { serveSmallWeb } from "./small-web.js";
