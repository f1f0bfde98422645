import { existsSync } from "node:fs";
import table from "../../data/manuals.json" with { type: "json" };
import { loadQuestions, type Question, spread } from "../recall/questions.js";
import { manualFolder } from "../tasks/manuals.js";
import { LOOKUP, ownTasks } from "../tasks/own-tasks.js";

export interface Manual {
  name: string;
  folder: string;
  /** Where it lies on the web. */
  url: string;
  questions: Question[];
}

/** The manuals of the `tasks` set, as Debian installs them. Nothing is fitted on these. */
const INSTALLED = [
  ["Python", "python3-doc", "python3/html", "https://docs.python.org/3.11/"],
  [
    "PostgreSQL",
    "postgresql-doc-15",
    "postgresql-doc-15/html",
    "https://www.postgresql.org/docs/15/",
  ],
  ["git", "git-doc", "git-doc", "https://git-scm.com/docs/"],
  ["SQLite", "sqlite3-doc", "sqlite3", "https://www.sqlite.org/"],
  ["Apache", "apache2-doc", "apache2-doc/manual/en", "https://httpd.apache.org/docs/2.4/"],
] as const;

const askedOf = (questions: Question[], url: string): Question[] =>
  questions.filter(({ results }) => results[0]?.url.startsWith(url));

export function reportedManuals(sample?: number): Manual[] {
  const questions = loadQuestions("tasks").filter(({ kind }) => kind !== "thread");
  return INSTALLED.map(([name, debian, path, url]) => {
    const folder = `/usr/share/doc/${path}`;
    if (!existsSync(`${folder}/index.html`)) throw new Error(`Install ${debian} first.`);
    return { name, folder, url, questions: spread(askedOf(questions, url), sample) };
  });
}

/** The manuals of our own tasks that have a front page, with `sample` tasks of each. */
export async function trainingManuals(sample?: number): Promise<Manual[]> {
  const answered = (await ownTasks()).filter(({ kind, needs }) => kind !== LOOKUP && needs?.length);
  return Object.entries(table)
    .map(([name, { url }]) => {
      return {
        name,
        url,
        folder: manualFolder(name),
        questions: spread(askedOf(answered, url), sample),
      };
    })
    .filter(({ folder }) => existsSync(`${folder}/index.html`));
}
