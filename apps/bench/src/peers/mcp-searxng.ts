import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { scratchPath } from "../paths.js";
import { shareFound } from "../recall/measure.js";
import type { Question } from "../recall/questions.js";
import { replayedUrl } from "../recall/replay-server.js";
import { startMcpProgram } from "../speed/mcp-program.js";

export const MCP_SEARXNG = { name: "mcp-searxng", version: "2.4.0" };

export interface Answering {
  /** All that a model reads on its way to the answer. */
  answer(question: Question): Promise<string>;
  close(): unknown;
}

/** The peer, used as well as it can be: search, then read the hits in order and stop at the answer. */
export async function startMcpSearxng(replayUrl: string): Promise<Answering> {
  const { name, version } = MCP_SEARXNG;
  const installed = (path: string): string => scratchPath(name, "node_modules", path);
  if (!existsSync(installed(name))) {
    // It needs Node 22, which comes as a package too.
    execFileSync(
      "npm",
      ["install", "--prefix", scratchPath(name), "node@22", `${name}@${version}`],
      { stdio: ["ignore", 2, 2] },
    );
  }
  const env = {
    SEARXNG_URL: replayUrl,
    MCP_HTTP_ALLOW_PRIVATE_URLS: "true",
    // Its own limit of 300 calls a minute would count as wrong answers.
    MCP_TOOL_RATE_MAX: "10000",
  };
  const server = await startMcpProgram(
    installed("node/bin/node"),
    [installed(`${name}/dist/cli.js`)],
    env,
  );
  return {
    async answer(question) {
      const read = [await server.call("searxng_web_search", { query: question.query })];
      for (const [position, result] of question.results.entries()) {
        if (shareFound(read.join("\n"), question, Number.POSITIVE_INFINITY) === 1) break;
        read.push(
          await server
            .call("web_url_read", { url: replayedUrl(replayUrl, result, position) })
            .catch(String),
        );
      }
      return read.join("\n");
    },
    close: server.close,
  };
}
