import { expect, it } from "vitest";
import { fetched, later, pageOf, setUp } from "../../test/fakes.js";

const PAGES = {
  "https://birds.test/owl": "The barn owl hunts voles at night. Owls swallow their prey whole.",
  "https://docs.birds.test/lark": "The lark sings at dawn, long after the owl has gone.",
  "https://notbirds.test/vole": "Voles tunnel under the grass.",
  "https://cities.test/tokyo": "东京的人口约为一千四百万。",
  "https://cities.test/zurich": "Zürich lies on the Limmat.",
  "https://wiki.internal/pay": "Salaries are reviewed in March.",
};

async function stocked() {
  const { read, reader, store } = setUp({ scope: "office" });
  for (const [url, text] of Object.entries(PAGES)) {
    const page = { ...pageOf(url, text), date: url.includes("lark") ? "2001-01-01" : undefined };
    reader.read.mockResolvedValueOnce(
      fetched(url, "", { page, restricted: url.includes("internal") }),
    );
    await read(url);
  }
  return (scope = "office") => setUp({ store, scope, offline: true });
}

const names = ({ hits }) => hits.map(({ url }) => url.split("/").at(-1));

it("finds pages by their words in any script or inflection, and asks nobody", async () => {
  const { search, searcher } = (await stocked())();
  later({ days: 100 });
  const found = await search("what is an owl hunting?", { forceFresh: true });
  expect(names(found)).toEqual(["owl", "lark"]);
  expect(found.from).toBe("offline");
  expect(found.notes).toEqual(["Offline: only stored pages were searched."]);
  expect(Math.round(found.ageMs / 86_400_000)).toBe(100);
  expect(names(await search("东京人口"))).toEqual(["tokyo"]);
  expect(names(await search("zurich"))).toEqual(["zurich"]);
  await expect(search("what is the boiling point of tin")).rejects.toMatchObject({
    code: "not_cached",
  });
  expect(searcher.search).not.toHaveBeenCalled();
});

it("applies the filters", async () => {
  const { search } = (await stocked())();
  const find = async (filter) => names(await search({ query: "owl vole", ...filter })).sort();
  expect(await find({ includeDomains: ["birds.test"] })).toEqual(["lark", "owl"]);
  expect(await find({ excludeDomains: ["birds.test"] })).toEqual(["vole"]);
  expect(await find({ timeRange: "year" })).toEqual(["owl", "vole"]);
  expect(await find({ count: 1 })).toEqual(["owl"]);
});

it("hides restricted pages from other settings", async () => {
  const offline = await stocked();
  expect(names(await offline("office").search("salary review"))).toEqual(["pay"]);
  await expect(offline("home").search("salary review")).rejects.toMatchObject({
    code: "not_cached",
  });
});
