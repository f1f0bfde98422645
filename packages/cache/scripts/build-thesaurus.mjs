// Rebuilds the thesaurus from WordNet 3.0, as Debian's wordnet-base and wordnet-sense-index have it:
//   node scripts/build-thesaurus.mjs /usr/share/wordnet
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A word counts for a sense only if it has that sense this often. */
const LEAST_SHARE = 0.1;

const folder = process.argv[2];
if (!folder) throw new Error("Name WordNet's folder.");
const linesOf = (name) => readFileSync(join(folder, name), "utf8").trimEnd().split("\n");

const sensesByWord = new Map();
for (const line of linesOf("index.sense")) {
  const [key, offset, rank, uses] = line.split(" ");
  const [word, place] = key.split("%");
  if (!/^[a-z]{3,}$/.test(word)) continue;
  // Senses that the tagged corpus never saw still come in an order.
  const weight = Number(uses) + 1 / Number(rank);
  const sense = { synset: place[0] + offset, weight, isSeen: uses !== "0" };
  sensesByWord.set(word, [...(sensesByWord.get(word) ?? []), sense]);
}

const synsets = new Map();
for (const [word, senses] of sensesByWord) {
  const total = senses.reduce((sum, { weight }) => sum + weight, 0);
  for (const { synset, weight, isSeen } of senses) {
    if (weight / total < LEAST_SHARE) continue;
    synsets.set(synset, [...(synsets.get(synset) ?? []), { word, isSeen }]);
  }
}

const rows = [...synsets.values()]
  .filter((members) => members.length > 1 && members.some(({ isSeen }) => isSeen))
  .map((members) => members.map(({ word }) => word).join(" "));
// WordNet's files open with its licence, which has to go with every copy.
const licence = linesOf("data.adv")
  .filter((line) => line.startsWith("  "))
  .map((line) => line.replace(/^ +\d+/, "").trim())
  .filter(Boolean)
  .join(" ");
const output = new URL("../src/similar/thesaurus.generated.json", import.meta.url);
writeFileSync(
  output,
  `${JSON.stringify({ licence, rows: [...new Set(rows)].sort().join(",") })}\n`,
);
