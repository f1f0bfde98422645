import { callTool, type ToolOptions, textOf } from "../call-tool.js";
import { FETCH_URL_TOOL, type ToolDefinition, WEB_SEARCH_TOOL } from "../definitions.js";

type JsonSchema = Record<string, unknown>;

/** A Standard Schema that also gives its JSON Schema: the one form `ai` takes without an import. */
interface LooseSchema {
  "~standard": {
    version: 1;
    vendor: string;
    validate(value: unknown): { value: unknown };
    jsonSchema: { input(): JsonSchema; output(): JsonSchema };
  };
}

interface VercelTool {
  description: string;
  inputSchema: LooseSchema;
  execute(input: unknown, call?: { abortSignal?: AbortSignal }): Promise<string>;
}

export type VercelTools = Record<ToolDefinition["name"], VercelTool>;

function vercelTool(definition: ToolDefinition, options: ToolOptions): VercelTool {
  // A copy each time, since `ai` writes on the schema it is given.
  const schema = (): JsonSchema => structuredClone(definition.input_schema);
  return {
    description: definition.description,
    inputSchema: {
      "~standard": {
        version: 1,
        vendor: "webfetch",
        // The tool checks its own arguments, and tells the model what to correct.
        validate: (value) => ({ value }),
        jsonSchema: { input: schema, output: schema },
      },
    },
    async execute(input, call) {
      const signal = call?.abortSignal ?? options.signal;
      return textOf(await callTool(definition.name, input, { ...options, signal }));
    },
  };
}

/** Both tools, for the `tools` of the Vercel AI SDK's `generateText`, `streamText` or an agent. */
export function vercelTools(options: ToolOptions): VercelTools {
  return {
    web_search: vercelTool(WEB_SEARCH_TOOL, options),
    fetch_url: vercelTool(FETCH_URL_TOOL, options),
  };
}
