import { describe, expect, it, vi } from "vitest";
import { hitList, later, setUp } from "../../test/fakes.js";

const pairs = (table) =>
  table
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" | "));

async function reuses(first, second, options) {
  const { search } = setUp(options);
  await search(first);
  return (await search(second)).from === "similar";
}

/** Finds any two texts alike, so that only the rules stand between a pair and a wrong hit. */
const credulous = async () => ({
  id: "yes",
  embed: async (texts) => texts.map(() => Float32Array.of(1)),
});

it.each(
  pairs(`
  what is the population of Peru | Peru population
  What's the capital of Ghana? | capital of ghana
  Ghana's capital | the capital of Ghana
  how do I install docker on debian | how to install docker on debian
  how to install docker | installing docker
  how can I sort a list in python | python sort list
  weather in Oslo | Oslo weather
  symptoms of measles | measles symptom
  what does idempotent mean | define idempotent
  how does a heat pump work | heat pump
  why doesn't my printer print | why does not my printer print
  how to delete a git branch | remove git branches
  flights from Lima to Quito | flights Lima to Quito
  why doesn't my printer print | why does my printer not print
  what is the difference between tcp and udp | tcp vs udp
  best hiking boots 2024 | 2024 best hiking boots
  ways to set up a warm-water aquarium | how does one setup a warm water aquarium
  who is Ada Lovelace | ada lovelace
  ¿Cuál es la capital de Perú? | cuál es la capital de perú
  东京的人口是多少？ | 东京的人口是多少`),
)("takes %j and %j for one question", async (a, b) => {
  expect([await reuses(a, b), await reuses(b, a)]).toEqual([true, true]);
});

it.each(
  pairs(`
  python 3.11 release notes | python 3.12 release notes
  square root of -4 | square root of 4
  what is 5% of 80 | what is 5 of 80
  is 3 > 2 | is 3 < 2
  $100 in yen | €100 in yen
  C++ string split | C# string split
  C string split | C++ string split
  .NET tutorial | net tutorial
  git push --force | git push force
  jaguar speed -car | jaguar speed car
  "red panda" diet | red panda diet
  capital of Gambia | capital of Zambia
  Roberts biography | Robert biography
  who is the father of John Adams | who is John Adams the father of
  Georgia capital | what is Georgia the capital of
  John Williams biography | John William biography
  is coffee safe in pregnancy | is coffee not safe in pregnancy
  why does my dog bark | why doesn't my dog bark
  cake with eggs | cake without eggs
  flights to Paris | flights from Paris
  flights from Paris | Paris flights
  cheap direct night flights from Paris | cheap direct night flights Paris
  flights from Lima to Quito | flights from Quito to Lima
  flights from Lima to Quito | flights to Lima from Quito
  convert json to yaml | convert yaml to json
  usd eur exchange rate history | eur usd exchange rate history
  books by Orwell | books about Orwell
  books by Orwell | books on Orwell
  who killed Macbeth | who was killed by Macbeth
  turn on bluetooth | turn off bluetooth
  dog bites man | man bites dog
  milk chocolate recipe | chocolate milk recipe
  is milk chocolate bad for dogs | is chocolate milk bad for dogs
  is Java faster than Go | is Go faster than Java
  the king's father | the father's king
  history of philosophy | philosophy of history
  father of the bride | bride of the father
  who is the president of Chile | who was the president of Chile
  president of Chile | who was the president of Chile
  president of Chile | former president of Chile
  who owns Skype | who owned Skype
  when is the eclipse | where is the eclipse
  how did Rome fall | when did Rome fall
  can I take aspirin daily | should I take aspirin daily
  do cats purr | why do cats purr
  Paris | where is Paris
  train cost | training cost
  window update | windows update
  apple news | apple new
  vitamin a deficiency | vitamin deficiency
  World War I causes | World War causes
  WHO director | director
  Will Smith age | Smith age
  The Batman cast | Batman cast
  doctor who cast | doctor cast
  python is operator | python in operator
  for loop python | loop python
  http get request | http request
  geometric mean | geometric
  how to enable dark mode in firefox | how to disable dark mode in firefox
  average height of men in japan | median height of men in japan
  best time to buy a house | best time to sell a house
  can dogs eat grapes | can cats eat grapes
  windows 11 install office | windows install office 11
  javascript this | javascript
  best it jobs | best jobs
  how to open a can | how to open
  what is an http get request | what is an http request
  what is a while loop | what is a loop
  what are even numbers | what are numbers
  term life insurance cost | life insurance cost
  microsoft word keyboard shortcuts | microsoft keyboard shortcuts
  do all birds lay eggs | do birds lay eggs
  c++ delete | c++ remove
  train cost in london | training cost in london
  cats and dogs | cats or dogs
  what is glass made of | what is glass made for
  año nuevo | ano nuevo
  vuelos de Lima a Quito | vuelos de Quito a Lima
  was ist ein Pass | ist ein Pass
  北京到上海 | 上海到北京
  who is it | what is it`),
)("keeps %j and %j apart, whatever a model says", async (a, b) => {
  const options = { embedder: credulous };
  expect([await reuses(a, b, options), await reuses(b, a, options)]).toEqual([false, false]);
});

it("names the matched query and holds it to the asker's lifetime", async () => {
  const { search } = setUp();
  await search("population of Peru");
  later({ minutes: 20 });
  expect(await search("Peru population")).toMatchObject({
    from: "similar",
    matchedQuery: "population of Peru",
  });
  expect(await search("Peru population", { freshness: "realtime" })).toMatchObject({
    from: "provider",
  });
});

it("searches again for a rewording of a query that found nothing, or when told to", async () => {
  const { search, searcher } = setUp();
  searcher.search.mockResolvedValueOnce(hitList("", { hits: [] }));
  await search("population of Peru");
  expect(await search("Peru population")).toMatchObject({ from: "provider" });
  expect(await search("Peru's population", { forceFresh: true })).toMatchObject({
    from: "provider",
  });
  expect(await reuses("population of Peru", "Peru population", { similar: false })).toBe(false);
});

describe("a close wording", () => {
  const close = ["how to prevent rust on tools", "ways to avoid rust on tools"];

  it("is reused only if the model agrees", async () => {
    const embed = async () => [Float32Array.of(1, 0), Float32Array.of(0.6, 0.8)];
    expect(await reuses(...close)).toBe(false);
    expect(await reuses(...close, { embedder: credulous })).toBe(true);
    expect(await reuses(...close, { embedder: async () => ({ id: "no", embed }) })).toBe(false);
  });

  it("may differ by a synonym from the dictionary", async () => {
    const pair = ["how to glue leather", "how to paste leather"];
    expect([await reuses(...pair), await reuses(...pair, { embedder: credulous })]).toEqual([
      false,
      true,
    ]);
  });

  it("is a miss if the model hangs", async () => {
    const embedder = vi.fn(() => new Promise(() => {}));
    expect(await reuses(...close, { embedder })).toBe(false);
    expect(embedder).toHaveBeenCalled();
  });
});
