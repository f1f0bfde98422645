import { fileURLToPath } from "node:url";
import { Pipeline } from "webfetch";
import { scratchPath } from "../paths.js";
import type { Question, Result } from "../recall/questions.js";
import written from "./manual-questions.json" with { type: "json" };

/**
 * Questions for fitting only, with the pages that a folder search finds for them. In the public
 * sets a page with tables nearly always answers from a table; here prose, code and tables compete.
 */
export async function manualQuestions(): Promise<Question[]> {
  const questions: Question[] = [];
  for (const [folder, answersByQuery] of Object.entries(written.folders)) {
    const pipeline = new Pipeline({
      env: {},
      dirs: [folder],
      home: scratchPath("home"),
      hits: 6,
      models: "off",
    });
    for (const [query, answers] of Object.entries(answersByQuery)) {
      const urls: string[] = [];
      await pipeline.search(query, {
        onEvent: (event) => event.type === "page" && urls.push(event.url),
      });
      const results = urls
        .sort()
        .map((url): Result => ({ url, title: "", path: fileURLToPath(url) }));
      questions.push({ set: "manuals", id: query, query, answers, results });
    }
    await pipeline.close();
  }
  return questions;
}
