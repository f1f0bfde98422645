import type { McpServer } from "@modelcontextprotocol/server";
import { type PipelineOptions, WebfetchError } from "webfetch";
import { VERSION } from "./about.js";
import type { CommandLine } from "./command-line.js";
import { addTextTool, type TextTool } from "./text-tool.js";

type Admin = typeof import("webfetch/admin");

interface OptionalTool extends Omit<TextTool, "name" | "run"> {
  run(admin: Admin, options: PipelineOptions, input: Record<string, unknown>): Promise<string>;
}

const NO_ARGUMENTS = { type: "object", properties: {} } as const;
const LOOKS_ONLY = { readOnlyHint: true, openWorldHint: false };

function requiredText(input: Record<string, unknown>, name: string): string {
  const value = input[name];
  if (typeof value === "string" && value.trim()) return value.trim();
  throw new WebfetchError("invalid_argument", `${name} must be text that is not empty.`, {
    hint: "Give the question as query and the fact as finding.",
  });
}

const TOOLS = {
  status: {
    description: "Shows which search providers, models and cache this server uses.",
    input_schema: NO_ARGUMENTS,
    annotations: LOOKS_ONLY,
    async run({ describeSetup, openCache, formatCacheInfo }, options) {
      const { providers, models, offline } = await describeSetup(options);
      const cache = await openCache(options)
        .info()
        .then(formatCacheInfo, ({ message }) => `cache      ${message}`);
      return [
        `version    ${VERSION}`,
        `providers  ${providers.join(", ")}${offline ? " (offline: none is asked)" : ""}`,
        `models     ${models.join(", ") || "none"}`,
        cache,
      ].join("\n");
    },
  },
  savings_report: {
    description:
      "Counts the searches and tokens so far, and estimates the saving over hosted search.",
    input_schema: NO_ARGUMENTS,
    annotations: LOOKS_ONLY,
    run: async ({ openCache, formatStats }, options) =>
      formatStats(await openCache(options).stats()),
  },
  save_finding: {
    description:
      "Saves a fact you learned elsewhere. Later searches for the same question show it, marked unverified, beside their results.",
    input_schema: {
      type: "object",
      properties: {
        query: {
          type: "string",
          description: "The question it answers, as you would search for it.",
        },
        finding: { type: "string", description: "The fact, in a sentence or two." },
        source: { type: "string", description: "Where you learned it, such as a URL." },
      },
      required: ["query", "finding"],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
    async run({ openCache }, options, input) {
      const [query, text] = [requiredText(input, "query"), requiredText(input, "finding")];
      const source = input.source ? requiredText(input, "source") : undefined;
      await openCache(options).saveFinding({ query, text, source });
      return "Saved. It will be shown as unverified.";
    },
  },
} satisfies Record<string, OptionalTool>;

type ToolName = keyof typeof TOOLS;

export function chosenTools(
  { tools }: CommandLine,
  env: Record<string, string | undefined>,
): ToolName[] {
  const names = (tools ?? env.WEBFETCH_MCP_TOOLS ?? "")
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const unknown = names.find((name) => !Object.hasOwn(TOOLS, name));
  if (unknown === undefined) return [...new Set(names)] as ToolName[];
  throw new WebfetchError("invalid_setting", `There is no optional tool named ${unknown}.`, {
    hint: `Choose from ${Object.keys(TOOLS).join(", ")}.`,
  });
}

/** `options` are those of the server's pipeline, so that the tools see the same cache. */
export function withOptionalTools(
  server: McpServer,
  names: ToolName[],
  options: PipelineOptions,
): McpServer {
  for (const name of names) {
    const tool: OptionalTool = TOOLS[name];
    addTextTool(server, {
      ...tool,
      name,
      async run(input) {
        try {
          return { text: await tool.run(await import("webfetch/admin"), options, Object(input)) };
        } catch (thrown) {
          const { code, message, hint } = WebfetchError.from(thrown);
          return { text: `[Error ${code}] ${message} ${hint}`, error: true };
        }
      },
    });
  }
  return server;
}
