import { toText } from "@webfetch/core/page";
import { markdownTable } from "../report.js";
import { foldModels } from "./fold-models.js";
import {
  type ContentModel,
  findObstacle,
  judgedLayout,
  markPosts,
  RULES,
  readDocument,
} from "./internals.js";
import { bytesOf, type LabelledPage } from "./labelled-pages.js";
import { wordF1, wordsOf } from "./word-f1.js";

interface Score {
  wanted: number;
  unwanted: number;
  f1: number;
}

const VARIANTS = [
  { name: "All rules", rules: RULES },
  ...RULES.map((rule) => ({ name: rule.name, rules: RULES.filter((other) => other !== rule) })),
  { name: "No rules", rules: [] },
];

const spaced = (text: string): string => ` ${wordsOf(text).join(" ")} `;

function scoreOf(text: string, page: LabelledPage): Score {
  const found = spaced(text);
  const count = (snippets: string[]): number =>
    snippets.map(spaced).filter((snippet) => snippet.trim() && found.includes(snippet)).length;
  return { wanted: count(page.with), unwanted: count(page.without), f1: wordF1(text, page.text) };
}

/** The page is parsed and judged once, and only the rules vary. */
function scoresOf(page: LabelledPage, model: ContentModel): Score[] {
  const document = readDocument(bytesOf(page).toString(), page.url);
  if (findObstacle(document)) return VARIANTS.map(() => scoreOf("", page));
  const layout = judgedLayout(document, model);
  const verdicts = layout.units.map(({ isMain }) => isMain);
  const known = new Map<string, Score>();
  return VARIANTS.map(({ rules }) => {
    for (const unit of layout.units) unit.isMain = verdicts[unit.place] ?? false;
    for (const rule of rules) rule(layout);
    const kept = layout.units.filter(({ isMain }) => isMain);
    const key = kept.map(({ place }) => place).join();
    let score = known.get(key);
    if (!score) {
      const main = new Set(kept.map(({ draft }) => draft));
      markPosts(document, main, page.url);
      score = scoreOf(
        toText(document.drafts.filter((draft) => main.has(draft)).map(({ block }) => block)),
        page,
      );
      known.set(key, score);
    }
    return score;
  });
}

const signed = (value: number, digits = 0): string =>
  (value > 0 ? "+" : "") + value.toFixed(digits);

/** What each rule adds to all the others, cross-validated by site. */
export function rulesTable(pages: LabelledPage[]): string {
  const models = foldModels();
  const byPage = pages.map((page) => scoresOf(page, models[page.fold] as ContentModel));
  const total = (at: number, part: keyof Score): number =>
    byPage.reduce((sum, scores) => sum + (scores[at]?.[part] ?? 0), 0) /
    (part === "f1" ? pages.length : 1);
  const rows = VARIANTS.map(({ name }, at) => {
    if (name.endsWith(" rules"))
      return [name, total(at, "wanted"), total(at, "unwanted"), total(at, "f1").toFixed(4)];
    const gain = (part: keyof Score): number => total(0, part) - total(at, part);
    return [
      `\`${name}\` adds`,
      signed(gain("wanted")),
      signed(gain("unwanted")),
      signed(gain("f1"), 4),
    ];
  });
  const count = (kind: "with" | "without"): number => pages.flatMap((page) => page[kind]).length;
  return markdownTable(
    [
      `On ${pages.length} pages`,
      `\`with\` snippets kept, of ${count("with")}`,
      `\`without\` snippets kept, of ${count("without")}`,
      "word F1",
    ],
    rows,
  );
}
