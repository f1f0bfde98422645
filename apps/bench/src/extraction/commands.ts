import { type Command, InvalidArgumentError } from "commander";
import { mean } from "../averages.js";
import { publish } from "../report.js";
import { costTable, releaseCostTable } from "./cost.js";
import { formatGrowthTable } from "./format-growth.js";
import { growthTable, heapTable, printPeakMemory } from "./growth.js";
import { labelledPages, sampleOf } from "./labelled-pages.js";
import { loadPeers } from "./peers.js";
import { postsTable } from "./posts.js";
import { ownScores, qualityTable, scoresOfPeers } from "./quality.js";
import { rulesTable } from "./rules.js";
import { train } from "./training/train.js";

interface ExtractionOptions {
  sample?: number;
  timed: number;
  peers: boolean;
  altered?: boolean;
  minF1?: number;
}

function positive(value: string): number {
  if (!(Number(value) > 0)) throw new InvalidArgumentError("It must be a positive number.");
  return Number(value);
}

async function measureExtraction(options: ExtractionOptions): Promise<void> {
  const all = labelledPages();
  const pages = sampleOf(all, options.sample ?? all.length);
  const peers = options.peers ? await loadPeers() : [];
  const own = await ownScores(pages, options.altered === true);
  publish("extraction-cost", await costTable(peers, pages.slice(0, options.timed)));
  publish(
    "extraction-quality",
    qualityTable(pages, [...own, ...(await scoresOfPeers(peers, pages))]),
  );
  const f1 = mean(own[0]?.scores ?? []);
  if (options.minF1 !== undefined && !(f1 >= options.minF1)) {
    throw new Error(`Cross-validated F1 is ${f1.toFixed(4)}, below ${options.minF1}.`);
  }
}

export function addExtractionCommands(program: Command): void {
  program
    .command("extraction")
    .description("word F1 by page type and CPU a page, beside Readability and Defuddle")
    .option("--sample <pages>", "score only this many pages, the same ones each time", positive)
    .option("--timed <pages>", "time this many pages", positive, 100)
    .option("--no-peers", "leave out Readability and Defuddle")
    .option("--altered", "also score the pages as plain HTML and in an unknown language")
    .option("--min-f1 <score>", "fail if the cross-validated F1 is lower", positive)
    .action(measureExtraction);
  program
    .command("extraction-speed")
    .description("CPU a page, beside the first release's")
    .action(async () =>
      publish("extraction-speed", await releaseCostTable(sampleOf(labelledPages(), 100))),
    );
  program
    .command("extraction-growth")
    .description(
      "how extraction's time and memory grow with the page, and the heap over 1,000 pages",
    )
    .action(async () => {
      publish("extraction-heap", await heapTable(sampleOf(labelledPages(), 1000)));
      publish("extraction-growth", await growthTable());
    });
  program
    .command("format-growth")
    .description("the time for a file ten times the size, in each format besides HTML and PDF")
    .action(async () => publish("format-growth", await formatGrowthTable()));
  program
    .command("extraction-posts")
    .description("how many pages of each type get posts, authors, scores and accepted marks")
    .action(async () => publish("extraction-posts", await postsTable(labelledPages())));
  program
    .command("extraction-rules")
    .description("what each main-content rule saves and lets in, by WCXB's snippets")
    .action(() => publish("extraction-rules", rulesTable(labelledPages())));
  program.command("extraction-peak <shape>", { hidden: true }).action(printPeakMemory);
  program
    .command("train-extraction")
    .description("retrain the main-content model and its cross-validation folds")
    .option("--python <path>", "a Python with training/requirements.txt installed", "python3")
    .action(({ python }: { python: string }) => train(labelledPages(), python));
}
