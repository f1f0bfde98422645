import {
  fromJsonSchema,
  type JsonSchemaType,
  type JsonSchemaValidator,
  type jsonSchemaValidator,
  type McpServer,
  type ServerContext,
  type ToolAnnotations,
} from "@modelcontextprotocol/server";
import type { Picture } from "webfetch";

/** A tool that answers in text, and perhaps a picture: given structured content too, some clients drop the text. */
export interface TextTool {
  name: string;
  description: string;
  input_schema: JsonSchemaType;
  annotations: ToolAnnotations;
  _meta?: Record<string, unknown>;
  /** `input` is whatever the client sent. An `error` marks the text as a failure. */
  run(
    input: unknown,
    context: ServerContext,
  ): Promise<{ text: string; image?: Picture; error?: unknown }>;
}

// The schema is published but not enforced, so that a tool can take "400" for 400.
const acceptAnything: jsonSchemaValidator = {
  getValidator<T>(): JsonSchemaValidator<T> {
    return (input) => ({ valid: true, data: input as T, errorMessage: undefined });
  },
};

export function addTextTool(server: McpServer, tool: TextTool): void {
  const { name, description, annotations, _meta } = tool;
  const inputSchema = fromJsonSchema(tool.input_schema, acceptAnything);
  server.registerTool(
    name,
    { description, inputSchema, annotations, _meta },
    async (input, context) => {
      const { text, image, error } = await tool.run(input, context);
      const pictures = image
        ? [{ type: "image" as const, mimeType: image.mediaType, data: image.data }]
        : [];
      return {
        content: [{ type: "text", text }, ...pictures],
        ...(error ? { isError: true } : {}),
      };
    },
  );
}
