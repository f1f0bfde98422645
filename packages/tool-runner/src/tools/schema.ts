import type Anthropic from "@anthropic-ai/sdk";
import { type Schema, Validator } from "@cfworker/json-schema";
import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import type { RunnableTool } from "./define-tool.js";

type InputSchema = RunnableTool["input_schema"];

function isStandard(schema: InputSchema): schema is StandardSchemaV1 {
  return "~standard" in schema;
}

/** The tool as the API is told of it. */
export function definitionOf({ run: _run, ...tool }: RunnableTool): Anthropic.Tool {
  const schema = tool.input_schema;
  if (!isStandard(schema)) return { ...tool, input_schema: schema };
  const { jsonSchema, vendor }: Partial<StandardJSONSchemaV1.Props> = schema["~standard"];
  if (!jsonSchema) {
    throw new TypeError(
      `The ${vendor} schema of ${tool.name} can't be turned into JSON Schema. ` +
        "Put the tool's definition in the request's tools as well.",
    );
  }
  const { $schema: _dialect, ...converted } = jsonSchema.input({ target: "draft-2020-12" });
  if (converted.type !== "object") {
    throw new TypeError(`The input_schema of ${tool.name} must describe an object.`);
  }
  return { ...tool, input_schema: { ...converted, type: "object" } };
}

function describeIssue({ path = [], message }: StandardSchemaV1.Issue): string {
  const keys = path.map((step) => String(typeof step === "object" ? step.key : step));
  return keys.length > 0 ? `${keys.join(".")}: ${message}` : message;
}

function checkJson(schema: object, value: unknown): StandardSchemaV1.Result<unknown> {
  // The validator writes on the schema it is given.
  const validator = new Validator(structuredClone(schema) as Schema, "2020-12", false);
  const { valid, errors } = validator.validate(value);
  if (valid) return { value };
  const issues = errors
    .filter(({ keyword }) => keyword !== "properties" && keyword !== "items")
    .map(({ error, instanceLocation }) => ({
      message: error,
      path: instanceLocation.split("/").slice(1),
    }));
  return { issues };
}

/** The input as the schema yields it. Throws an error that tells the model what to correct. */
export async function parseInput(schema: InputSchema, input: unknown): Promise<unknown> {
  const result = isStandard(schema)
    ? await schema["~standard"].validate(input)
    : checkJson(schema, input);
  if (!result.issues) return result.value;
  const lines = result.issues.map((issue) => `- ${describeIssue(issue)}`);
  throw new Error(["Invalid input. Correct it and call again:", ...lines].join("\n"));
}
