import type { KeptPage } from "./kept-pages.js";
import type { Section } from "./sections.js";

export interface IndexedFile {
  path: string;
  stamp: string;
  title: string;
  date?: string;
  sections: Section[];
  kept?: KeptPage;
}

export interface Candidate extends Section, Pick<IndexedFile, "path" | "title" | "date"> {}

/** The sections of one folder's files. It finds candidates; scoring them is the same for every index. */
export interface FolderIndex {
  /** The stamp of each indexed file, by path. */
  stamps(): Map<string, string>;
  stampOf(path: string): string | undefined;
  keptPage(path: string): KeptPage | undefined;
  /** Replaces and removes files, all or nothing. */
  write(files: IndexedFile[], removed: string[]): void;
  sectionCount(): number;
  /** How many sections hold a term. */
  frequency(term: string): number;
  /** The sections most likely to match, given that any one of the terms will do. */
  candidates(terms: string[], limit: number): Candidate[];
}
