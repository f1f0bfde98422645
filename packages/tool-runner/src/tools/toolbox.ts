import type Anthropic from "@anthropic-ai/sdk";
import type { RunOptions } from "../types.js";
import type { ToolContext } from "./define-tool.js";
import { definitionOf, parseInput } from "./schema.js";

export interface Toolbox {
  /** The request's tools, then those of the options that it does not define itself. */
  definitions: Anthropic.ToolUnion[];
  /** Throws for an unknown tool and for bad input, as well as whatever the tool throws. */
  call(context: ToolContext): Promise<unknown>;
}

const namesOf = (tools: Anthropic.ToolUnion[]): string[] =>
  tools.flatMap((tool) => ("name" in tool ? tool.name : []));

export function createToolbox(
  declared: Anthropic.ToolUnion[],
  { tools = [], execute }: RunOptions,
): Toolbox {
  const runnable = new Map(tools.map((tool) => [tool.name, tool]));
  if (runnable.size < tools.length) throw new TypeError("Two tools have the same name.");
  const added = tools.filter(({ name }) => !namesOf(declared).includes(name));
  const definitions = [...declared, ...added.map(definitionOf)];
  const names = execute ? namesOf(definitions) : [...runnable.keys()];

  async function call(context: ToolContext): Promise<unknown> {
    const { toolUse } = context;
    const tool = runnable.get(toolUse.name);
    if (tool) return tool.run(await parseInput(tool.input_schema, toolUse.input), context);
    // The members of a toolset are not named in the request.
    const mayExist = names.includes(toolUse.name) || names.length === 0 || toolUse.toolset_name;
    if (execute && mayExist) return execute(toolUse, context);
    const choice = names.length > 0 ? `Use one of: ${names.join(", ")}.` : "Answer without it.";
    throw new Error(`Unknown tool "${toolUse.name}". ${choice}`);
  }

  return { definitions, call };
}
