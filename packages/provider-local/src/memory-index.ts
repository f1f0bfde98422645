import type { Candidate, FolderIndex } from "./folder-index.js";
import type { KeptPage } from "./kept-pages.js";
import { rarity } from "./score-files.js";

function distinctTerms({ head, body }: Candidate): Set<string> {
  return new Set(`${head} ${body}`.split(" "));
}

/** An inverted index that lasts as long as the process, for when there is no database. */
export function memoryIndex(): FolderIndex {
  const files = new Map<string, { stamp: string; sections: Candidate[]; kept?: KeptPage }>();
  const postings = new Map<string, Candidate[]>();
  let count = 0;

  function remove(paths: string[]): void {
    const gone = new Set(paths.flatMap((path) => files.get(path)?.sections ?? []));
    for (const term of new Set([...gone].flatMap((section) => [...distinctTerms(section)]))) {
      const left = postings.get(term)?.filter((section) => !gone.has(section)) ?? [];
      if (left.length > 0) postings.set(term, left);
      else postings.delete(term);
    }
    for (const path of paths) files.delete(path);
    count -= gone.size;
  }

  function add(section: Candidate): void {
    for (const term of distinctTerms(section)) {
      if (!postings.get(term)?.push(section)) postings.set(term, [section]);
    }
    count += 1;
  }

  return {
    stamps: () => new Map([...files].map(([path, { stamp }]) => [path, stamp])),
    stampOf: (path) => files.get(path)?.stamp,
    keptPage: (path) => files.get(path)?.kept,
    write(written, removed) {
      remove([...removed, ...written.map(({ path }) => path)]);
      for (const { path, stamp, title, date, sections, kept } of written) {
        const candidates = sections.map((section) => ({ ...section, path, title, date }));
        files.set(path, { stamp, sections: candidates, kept });
        candidates.forEach(add);
      }
    },
    sectionCount: () => count,
    frequency: (term) => postings.get(term)?.length ?? 0,
    candidates(terms, limit) {
      const scores = new Map<Candidate, number>();
      for (const holders of terms.map((term) => postings.get(term) ?? [])) {
        const value = rarity(holders.length, count);
        for (const section of holders) {
          scores.set(section, (scores.get(section) ?? 0) + value * section.weight);
        }
      }
      const best = [...scores].sort(([, a], [, b]) => b - a).slice(0, limit);
      return best.map(([section]) => section);
    },
  };
}
