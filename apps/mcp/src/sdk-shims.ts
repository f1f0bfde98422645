// In the bundled program this takes the place of the MCP SDK's module of the same purpose, which
// loads Ajv at every start. The SDK's other validator does the same job and loads faster.
export { default as process } from "node:process";
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from "@modelcontextprotocol/server/validators/cf-worker";
