export { isRunError } from "./run-error.js";
export { runTools } from "./run-tools.js";
export { defineTool, type RunnableTool, type ToolContext } from "./tools/define-tool.js";
export type { RunEvent, RunOptions, RunResult, RunUsage, StoppedBy } from "./types.js";
