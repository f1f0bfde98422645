import { loadQuestions } from "../recall/questions.js";

/** How fast the odds that a hit answers fall with its place, on real result lists. */
export function engineOrder(): void {
  const lists = loadQuestions("train-qacc").map(({ results, goldUrls }) =>
    results.map(({ url }) => goldUrls?.includes(url)),
  );
  const logLikelihood = (slope: number): number =>
    lists.reduce((total, answers) => {
      const odds = answers.map((_, place) => (1 + place) ** -slope);
      const all = odds.reduce((a, b) => a + b, 0);
      return odds.reduce(
        (sum, each, place) => sum + (answers[place] ? Math.log(each / all) : 0),
        total,
      );
    }, 0);
  const slopes = Array.from({ length: 100 }, (_, step) => step / 100);
  const [best] = slopes.sort((a, b) => logLikelihood(b) - logLikelihood(a));
  console.log(
    `On ${lists.length} result lists, the log odds fall by ${best} times the log of the place.`,
  );
}
