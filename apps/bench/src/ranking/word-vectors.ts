import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { blockText, mainBlocks } from "@webfetch/core/page";
import { sentences } from "@webfetch/core/text";
import { hashOf } from "../extraction/labelled-pages.js";
import { repoPath, scratchPath } from "../paths.js";
import { runTrainingScript } from "../python.js";
import { extractedPage } from "../recall/extracted-pages.js";
import { loadQuestions, type Question } from "../recall/questions.js";
import { modelDir } from "../recall/replayed-tool.js";
import { ownTasks } from "../tasks/own-tasks.js";

const ABOUT =
  "Distilled by `npm run bench -- word-vectors` from sentence-transformers/all-MiniLM-L6-v2 (Apache-2.0).";
const SENTENCES = { manuals: 75_000, wikipedia: 35_000 };
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

/** Samples the pages' sentences, and adds to `counts` the number of pages that hold each word. */
async function sample(
  questions: Question[],
  size: number,
  counts: Map<string, number>,
): Promise<string[]> {
  const results = new Map(
    questions.flatMap(({ results }) => results.map((each) => [each.path, each])),
  );
  const found = new Set<string>();
  for (const result of results.values()) {
    const page = await extractedPage(result);
    const texts = page ? mainBlocks(page).map(blockText) : [];
    for (const word of new Set(
      texts
        .join(" ")
        .match(WORD)
        ?.map((each) => each.toLowerCase()),
    ))
      counts.set(word, (counts.get(word) ?? 0) + 1);
    for (const text of texts)
      for (const { start, end } of sentences(text, 200))
        if (end - start > 20) found.add(text.slice(start, end));
  }
  const shuffled = [...found].map((text) => ({ text, place: hashOf(text) }));
  return shuffled
    .sort((a, b) => a.place - b.place)
    .slice(0, size)
    .map(({ text }) => text);
}

/** Makes the ranker's word vectors. They are fitted on text alone, with no label. */
export async function makeWordVectors(): Promise<void> {
  const counts = new Map<string, number>();
  const wikipedia = ["train-selqa", "train-timeqa"].flatMap((set) => loadQuestions(set));
  const texts = [
    ...(await sample(await ownTasks(), SENTENCES.manuals, counts)),
    ...(await sample(wikipedia, SENTENCES.wikipedia, counts)),
  ];
  const corpus = scratchPath("corpus.json");
  writeFileSync(
    corpus,
    JSON.stringify({ about: ABOUT, sentences: texts, counts: Object.fromEntries(counts) }),
  );
  runTrainingScript(
    "word_vectors.py",
    join(modelDir(), "Xenova/all-MiniLM-L6-v2"),
    corpus,
    repoPath("packages/rank/src/meaning/word-vectors.generated.json"),
  );
}
