import { Argument, Command, InvalidArgumentError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };

// Each action imports its command, so that help and the version load nothing else.

const MCP_CLIENTS = ["claude-code", "claude-desktop", "cursor", "vscode", "codex"];

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const lowerCase = (value: string): string => value.trim().toLowerCase();
const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  webfetch ${line}`).join("\n")}`;

function wholeNumber(value: string): number {
  if (/^\d+$/.test(value.trim())) return Number(value);
  throw new InvalidArgumentError("It must be a whole number.");
}

function amount(value: string): number {
  if (/^(\d+|\d*\.\d+)$/.test(value.trim())) return Number(value);
  throw new InvalidArgumentError("It must be a number, such as 2.5.");
}

/** The table of formats comes with the library, so it is loaded only when help shows it. */
async function formatsHelp(): Promise<string> {
  const { BUILT_IN_FORMATS } = await import("webfetch/admin");
  const rows = BUILT_IN_FORMATS.map(
    ({ name, extensions = [] }) => `  ${name.padEnd(14)}.${extensions.join(" .")}`,
  );
  return `\nFormats, and the files that search --dir reads:\n${rows.join("\n")}`;
}

function addSearch(program: Command): void {
  program
    .command("search")
    .description("find the passages that answer a question")
    .argument("<query...>", "a question or keywords; put -- before one that starts with a dash")
    .option("-n, --max-tokens <n>", "size of the reply, 100 to 20000 (default: 800)", wholeNumber)
    .option("-d, --dir <folder>", "search this folder instead of the web; repeatable", collect)
    .option("--include-domains <list>", "only these sites", collect)
    .option("--exclude-domains <list>", "never these sites", collect)
    .option("--time-range <range>", "only pages of the last day, week, month or year")
    .option("--freshness <kind>", "how fast the answer changes: realtime, recent or stable")
    .option("--force-fresh", "skip the cache")
    .option("--full-results", "keep lists and tables whole")
    .option("--offline", "answer from stored pages and make no request")
    .option("--explain", "draw a timeline, and say why each passage won")
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      examples(
        'search "fluke 87v dc accuracy" --max-tokens 400',
        'search "how long are pages cached?" --dir docs',
        'search "node 24 release notes" --include-domains nodejs.org --time-range year',
      ),
    )
    .action(async (words: string[], _, command: Command) => {
      await (await import("./commands/search.js")).search(
        words.join(" "),
        command.optsWithGlobals(),
      );
    });
}

function addRead(program: Command): void {
  program
    .command("read")
    .description("print a web page, PDF or local file as Markdown")
    .argument("<url>", "an address, a file, or - for standard input")
    .option("-q, --query <text>", "only the passages that match")
    .option(
      "--max-pages <n>",
      "with --query: follow links in the page's folder, 1 to 30 pages (default: 1)",
      wholeNumber,
    )
    .option("-s, --section <heading>", "only this section, or * to include menus and side boxes")
    .option("--image <file>", "save an image, or a PDF's #page=N, as a .png or .jpg file")
    .option("--offset <n>", "go on from where the last reply was cut", wholeNumber)
    .option("-n, --max-tokens <n>", "size of the reply, 100 to 20000 (default: 4000)", wholeNumber)
    .option("-d, --dir <folder>", "read file: URLs only inside this folder; repeatable", collect)
    .option("--force-fresh", "skip the cache")
    .option("--offline", "read the stored copy and make no request")
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      examples(
        "read example.org/guide --section Install",
        'read manual.pdf --query "fuse rating"',
        'read example.org/docs/ --query "rotate the logs" --max-pages 12',
        "read scan.pdf#page=2 --image page.png",
        "read - < page.html",
      ),
    )
    .action(async (target: string, _, command: Command) => {
      await (await import("./commands/read.js")).read(target, command.optsWithGlobals());
    });
}

function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("check each provider, the proxy, the cache, the models and the browser")
    .option("-d, --dir <folder>", "check this folder instead of the web; repeatable", collect)
    .option("--offline", "send no search to any provider")
    .addOption(
      new Option("--report [folder]", "save each provider's raw reply, secrets masked").preset(
        "webfetch-report",
      ),
    )
    .option("--json", "print the report as JSON")
    .action(async (_, command: Command) => {
      await (await import("./commands/doctor.js")).doctor(command.optsWithGlobals());
    });
}

function addModels(program: Command): void {
  program
    .command("models")
    .description("show or download the optional ranking models")
    .addArgument(new Argument("[action]").choices(["status", "pull"]).default("status"))
    .option("--json", "print the status as JSON")
    .action(async (action: string, _, command: Command) => {
      await (await import("./commands/models.js")).models(action, command.optsWithGlobals());
    });
}

function addCache(program: Command): void {
  program
    .command("cache")
    .description("describe the cache, drop what has lapsed, or empty it")
    .addArgument(new Argument("[action]").choices(["info", "prune", "clear"]).default("info"))
    .option("--findings", "with clear: also remove the findings that models saved")
    .option("--json", "print the result as JSON")
    .action(async (action: string, _, command: Command) => {
      await (await import("./commands/cache.js")).cache(action, command.optsWithGlobals());
    });
}

function addStats(program: Command): void {
  program
    .command("stats")
    .description("count searches and tokens, and estimate the saving over hosted search")
    .option("--hosted-price <usd>", "hosted search, per 1000 searches (default: 10)", amount)
    .option("--hosted-tokens <n>", "its input tokens a question (default: 17400)", wholeNumber)
    .option("--token-price <usd>", "a million input tokens (default: 2)", amount)
    .option("--provider-price <usd>", "your own provider, per 1000 searches (default: 0)", amount)
    .option("--json", "print the result as JSON")
    .action(async (_, command: Command) => {
      await (await import("./commands/stats.js")).stats(command.optsWithGlobals());
    });
}

function addMcpConfig(program: Command): void {
  program
    .command("mcp-config")
    .description("print the settings that add webfetch to an MCP client")
    .argument("<client>", MCP_CLIENTS.join(", "), lowerCase)
    .addOption(
      new Option("-d, --dir <folder>", "have the server search this folder; repeatable").argParser(
        collect,
      ),
    )
    .action(async (client: string, _, command: Command) => {
      await (await import("./commands/mcp-config.js")).mcpConfig(client, command.optsWithGlobals());
    });
}

export async function createProgram(args: readonly string[]): Promise<Command> {
  const program = new Command("webfetch")
    .description("Search the web or a folder, and get the few cited passages that answer.")
    .version(manifest.version, "-v, --version", "print the version")
    .option("--config <file>", "read settings from a file of NAME=value lines")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      outputError: (text, write) => {
        const cause = text
          // An address in the wrong place may hold a password.
          .replace(/(?<=:\/\/)[^/]*@/g, "")
          .replace(/^error: /, "")
          .replace(/\s+/g, " ")
          .trim();
        const hint = /^unknown option '[^']* /.test(cause)
          ? "Put -- before a query that starts with a dash."
          : "See webfetch --help.";
        write(`webfetch: ${cause}${/[.)]$/.test(cause) ? "" : "."} ${hint}\n`);
      },
    })
    .exitOverride()
    .addHelpText(
      "after",
      examples(
        'search "fluke 87v dc accuracy"',
        'search "retry policy" --dir ~/notes',
        "read example.org",
        "doctor",
      ),
    );
  for (const add of [addSearch, addRead, addDoctor, addCache, addStats, addModels, addMcpConfig])
    add(program);
  // Commander builds its help synchronously, so the list has to be ready beforehand.
  if (args.includes("read") && args.some((arg) => /^(help|--help|-h)$/.test(arg))) {
    const read = program.commands.find((command) => command.name() === "read");
    read?.addHelpText("after", await formatsHelp());
  }
  return program;
}
