import { stem } from "@webfetch/core/text";

/** The words of a row are interchangeable in nearly any query. */
const PLAIN = `
  delete remove erase rid, fix repair, buy purchase, reduce decrease lessen diminish, begin commence,
  happen occur, help assist, allow permit, problem issue, film movie, car automobile motorcar,
  child children kid, woman women, man men, picture photo photograph, doctor physician,
  illness sickness, medicine medication, fridge refrigerator, tv television, phone telephone,
  big large, biggest largest, quickly rapidly, cheap inexpensive, benefit advantage,
  drawback disadvantage, life lives, foot feet, go goes, tooth teeth, hour hr hrs,
  minutes mins, year yr yrs, information info, application app, advertisement advert,
  mathematics math maths, airplane aeroplane, bicycle bike, mother mom mum, father dad, baby infant,
  teen teenager, lawyer attorney, garbage trash rubbish, sofa couch, center centre,
  color colour, behavior behaviour, gray grey, license licence, favorite favourite, flavor flavour,
  neighbor neighbour, meter metre, liter litre, analyze analyse, organize organise, tire tyre,
  obtain acquire, seem appear, talk speak,
  convert transform, modify alter, calculate compute, cure heal, hate detest,
  provide supply, reply respond, easy simple, quick fast rapid,
  correct proper, main principal, important significant, expensive costly pricey, dangerous hazardous,
  odd strange weird, silly foolish stupid dumb, sick ill, sleepy drowsy, angry furious,
  frequently often, almost nearly, though although, whole entire, everyone everybody,
  someone somebody, anyone anybody, method technique, mistake blunder,
  purpose aim, odor odour smell, stomach belly tummy, trip journey, vs vs. versus`;

/** The words of a row can mean one thing. Whether they do in a given query is for a model to say. */
const LOOSE = `
  reduce lower, increase raise boost, begin start, stop halt cease, make create, show display,
  choose pick select, convert turn, prevent avoid, need require, want desire,
  cure treat remedy, modify change, check verify, type kind sort,
  problem trouble, example instance sample, cause reason, cost price, picture image, illness disease,
  medicine drug, job occupation, house home, shop store, small little, hard difficult,
  main primary chief, mistake error, difference distinction,
  tip advice, author writer, method procedure`;

function rowsOf(table: string): string[][] {
  return table.split(",").map((row) => row.trim().split(" "));
}

/** Maps the stem of each word to that of the first in its row. Rows with a word in common merge. */
function headsOf(rows: string[][]): ReadonlyMap<string, string> {
  const heads = new Map<string, string>();
  for (const row of rows) {
    const stems = row.map(stem);
    const first = stems[0] as string;
    for (const member of stems) heads.set(member, heads.get(first) ?? first);
  }
  return heads;
}

export const PLAIN_SYNONYMS: ReadonlyMap<string, string[]> = new Map(
  rowsOf(PLAIN).flatMap((row) => row.map((word) => [word, row] as const)),
);

const FAMILIES = headsOf(rowsOf(`${PLAIN},${LOOSE}`));

/** What a word shares with its derivations and its synonyms. */
export function familyOf(word: string): string {
  const root = stem(word);
  return FAMILIES.get(root) ?? root;
}
