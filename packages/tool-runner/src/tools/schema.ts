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

function compiles(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

/**
 * The validator's dialect refuses needless escapes such as `\_`, which most others allow. A pattern
 * that it can't read even without them is left to the tool to check.
 */
function withReadablePattern(key: string, value: unknown): unknown {
  if (key !== "pattern" || typeof value !== "string" || compiles(value)) return value;
  const spelled = value.replace(
    /\\([^a-z\d])/giu,
    (_, sign: string) => `\\u{${sign.codePointAt(0)?.toString(16)}}`,
  );
  return compiles(spelled) ? spelled : undefined;
}

function checkJson(schema: object, value: unknown): StandardSchemaV1.Result<unknown> {
  // The validator writes on the schema it is given.
  const copy: Schema = JSON.parse(JSON.stringify(schema, withReadablePattern));
  const validator = new Validator(copy, "2020-12", false);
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
