import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { median } from "../averages.js";
import { repoPath } from "../paths.js";
import { firstReleaseCheckout } from "../peers/first-release-checkout.js";
import { markdownTable, publish } from "../report.js";
import { type McpProgram, startMcpProgram } from "../speed/mcp-program.js";
import { cpuMs } from "../speed/processes.js";

/** From Debian's r-doc-pdf; 236 pages. */
const MANUAL = "/usr/share/R/doc/manual/R-exts.pdf";
const QUERY = "how to register native routines with R_registerRoutines";
const ANSWER = "R_registerRoutines";

interface Case {
  name: string;
  tool: string;
  input(site: string): Record<string, unknown>;
  /** The reply must hold this, so that a quick failure is not taken for speed. */
  shows: string;
  hasFolder?: boolean;
}

const fetching = (fragment: string, more = {}): Pick<Case, "tool" | "input"> => ({
  tool: "fetch_url",
  input: (site) => ({ url: `${site}/R-exts.pdf${fragment}`, ...more }),
});

const CASES: Case[] = [
  { name: "The first reply", ...fetching(""), shows: "[Outline]" },
  { name: "`#page=150`", ...fetching("#page=150"), shows: "[page 150]" },
  {
    name: "The whole, for a query",
    ...fetching("", { query: QUERY }),
    shows: ANSWER,
  },
  {
    name: "A repeat `--dir` search of copies of it",
    tool: "web_search",
    input: () => ({ query: QUERY }),
    shows: ANSWER,
    hasFolder: true,
  },
];

/** The CPU time of one call to a server that has read a web page, but no PDF. */
async function costOf(
  checkout: string,
  { tool, input, shows }: Case,
  site: string,
  env: Record<string, string>,
): Promise<number> {
  const main = join(checkout, "apps/mcp/dist/main.js");
  const server: McpProgram = await startMcpProgram(process.execPath, [main], env);
  try {
    await server.call("fetch_url", { url: site, query: "warm", force_fresh: true });
    const before = cpuMs(server.pid);
    const reply = await server.call(tool, input(site));
    if (!reply.includes(shows) || reply.includes("read in time"))
      throw new Error(`Unexpected reply from ${checkout}: ${reply.slice(0, 300)}`);
    return cpuMs(server.pid) - before;
  } finally {
    await server.close();
  }
}

interface Flags {
  release?: string;
  rounds: string;
  copies: string;
}

async function measure(flags: Flags, site: string, scratch: string): Promise<string> {
  const checkouts = [repoPath(), flags.release ?? firstReleaseCheckout()];
  const folder = join(scratch, "manuals");
  mkdirSync(folder);
  for (let copy = 1; copy <= Number(flags.copies); copy++)
    copyFileSync(MANUAL, join(folder, `${copy}.pdf`));
  const envFor = ({ hasFolder }: Case, index: number): Record<string, string> => ({
    WEBFETCH_HOME: hasFolder ? join(scratch, `index-${index}`) : mkdtempSync(join(scratch, "home")),
    WEBFETCH_ALLOW_HOSTS: new URL(site).host,
    WEBFETCH_MODELS: "off",
    WEBFETCH_PAGE_TIMEOUT_MS: "600000",
    WEBFETCH_CALL_TIMEOUT_MS: "600000",
    ...(hasFolder && { WEBFETCH_DIRS: folder }),
  });
  const rows: string[][] = [];
  for (const each of CASES) {
    const times: number[][] = [[], []];
    // An extra round builds the index.
    for (let round = each.hasFolder ? -1 : 0; round < Number(flags.rounds); round++) {
      for (const [index, checkout] of checkouts.entries()) {
        const ms = await costOf(checkout, each, site, envFor(each, index));
        if (round >= 0) times[index]?.push(ms);
      }
    }
    const [now = 0, first = 0] = times.map(median);
    rows.push([each.name, now.toFixed(0), first.toFixed(0), (now / first).toFixed(2)]);
    console.error(rows.at(-1)?.join("  "));
  }
  return markdownTable(["R-exts.pdf, CPU ms", "webfetch", "webfetch 0.1", "ratio"], rows);
}

export function addPdfCommands(program: Command): void {
  program
    .command("pdf")
    .description("the CPU time of reading a long PDF, beside the first release's (Linux)")
    .option("--release <folder>", "a built checkout of the first release; by default one is made")
    .option("--rounds <count>", "take the median of this many", "3")
    .option("--copies <count>", "how many PDFs the folder holds", "3")
    .action(async (flags: Flags) => {
      const manual = readFileSync(MANUAL);
      const server = createServer(({ url }, response) => {
        const [type, body] = url?.endsWith(".pdf")
          ? ["application/pdf", manual]
          : ["text/html", "<p>A page to warm the server up.</p>"];
        response.writeHead(200, { "content-type": type }).end(body);
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      const scratch = mkdtempSync(join(tmpdir(), "webfetch-bench-"));
      try {
        const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
        publish("pdf", await measure(flags, site, scratch));
      } finally {
        server.close();
        rmSync(scratch, { recursive: true, force: true });
      }
    });
}
