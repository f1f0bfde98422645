import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { among, ask, CROPS, FILLER, html, markdown, shown } from "../test/pages.js";
import { looksAnswered, rank } from "./index.js";

describe("finding the answer", () => {
  it("puts the page that answers first and quotes it", async () => {
    const answering = await among("The Orla lighthouse stands 41 metres tall.");
    const { excerpts, weak } = await rank(
      [await among("Orla is a village."), answering],
      "How tall is the Orla lighthouse?",
    );
    expect(excerpts[0].page).toBe(answering);
    expect(excerpts[0].passages.join()).toContain("The Orla lighthouse stands 41 metres tall.");
    expect(weak).toBe(false);
  });

  it("gives a term's definition before remarks that only name it", async () => {
    const page = html(
      `<dl><dt>wait_for(task, timeout)</dt><dd><p>Awaits a task, up to a timeout.</p>
      <p>A number is taken as seconds.</p><p>Errors pass through.</p>
      <p>Since release 4, a timeout makes wait_for cancel first.</p></dd></dl>`,
    );
    expect(await ask(page, "wait_for timeout", { maxTokens: 44 })).toContain("Awaits a task");
  });

  it("passes over a sentence that only points elsewhere", async () => {
    const page = markdown(
      `For more on the Orla ferry fares, see Orla ferry fares.\n\n${FILLER}\n\nOn the Orla ferry, fares are paid in coin.`,
    );
    expect(await ask(page, "Orla ferry fares", { maxTokens: 24 })).toContain("paid in coin");
  });

  it("reads a sentence under its heading, and shows the heading", async () => {
    const options = ["retries", "timeout", "backlog"].map(
      (name, at) => `## ${name}\n\nThe default is ${at + 7}0.`,
    );
    expect(
      await ask(markdown(["# Options", ...options].join("\n\n")), "default timeout", {
        maxTokens: 24,
      }),
    ).toBe("# timeout\nThe default is 80.");
  });

  it.each([
    [
      "C++",
      "Templates in C++ are expanded when compiling.",
      "Templates in C are written as macros.",
    ],
    [
      "v3.12 templates",
      "Templates changed in 3.12 for good.",
      "Templates changed in 3.1 and 12 for good.",
    ],
    [
      "templates in 3.35",
      "Templates changed in 3.35.0 for good.",
      "Templates changed in 3.3.5 for good.",
    ],
    ["max_tokens", "Set max_tokens to cap it.", "The max of all tokens is capped."],
    ["--force", "Pass --force to overwrite.", "You may force it to overwrite."],
    ["drift 0.05%", "The drift is 0.05% a year.", "The drift is 0.5% in 05 years."],
    ["ninth round", "In round 9 they chose Imre.", "In round 4 they chose Pavel."],
  ])("tells %s from its look-alikes", async (query, right, wrong) => {
    expect(
      await ask(among(`${wrong}\n\n${FILLER}\n\n${right}`), query, { maxTokens: 32 }),
    ).toContain(right);
  });

  it.each([
    ["灯塔有多高？", "港口的灯塔高四十一米。", "今年的大麦收成很好。市场上的马车很少。"],
    ["灯台の高さは？", "港の灯台の高さは四十一メートルです。", "今年の麦の収穫は良好でした。"],
    ["ประภาคารสูงเท่าไร", "ประภาคารของท่าเรือสูงสี่สิบเอ็ดเมตร", "ปีนี้ชาวนาเก็บเกี่ยวข้าวได้ดี"],
    [
      "كم ارتفاع المنارة؟",
      "يبلغ ارتفاع منارة الميناء واحدا وأربعين مترا.",
      "كان حصاد الشعير جيدا هذا العام.",
    ],
    ["प्रकाशस्तंभ कितना ऊँचा है?", "बंदरगाह का प्रकाशस्तंभ इकतालीस मीटर ऊँचा है।", "इस साल जौ की फ़सल अच्छी है।"],
    [
      "Какова высота маяка?",
      "Маяк высотой в сорок один метр стоит в порту.",
      "Урожай ячменя в этом году хороший.",
    ],
  ])("answers %s", async (query, right, other) => {
    const others = `${other}\n\n`.repeat(20);
    expect(
      await ask(markdown(`${others}${right}\n\n${others}`), query, { maxTokens: 50 }),
    ).toContain(right);
  });

  it("reaches a fact that extraction set aside", async () => {
    const page = await among("Nothing more.");
    const aside = {
      type: "paragraph",
      text: "The kettle weighs 1.4 kg.",
      path: [],
      boilerplate: true,
    };
    expect(await ask({ ...page, blocks: [...page.blocks, aside] }, "kettle weighs")).toContain(
      "1.4 kg",
    );
  });

  it("ranks a 5 MB page that is one paragraph", async () => {
    const half = "Carts were scarce along the river that autumn. ".repeat(55_000);
    const blocks = [
      {
        type: "paragraph",
        text: `${half}The Orla lighthouse stands 41 metres tall. ${half}`,
        path: [],
      },
    ];
    expect(
      await ask({ url: "https://a.example/", title: "", blocks }, "Orla lighthouse"),
    ).toContain("41 metres");
  });
});

describe("tables and lists", () => {
  const NAMES =
    "Anse Brae Cobb Dune Eyot Firth Garth Holm Inch Jura Kyle Lade Mull Ness Oban Pike Quay Rigg Skye Tarn".split(
      " ",
    );
  const rows = NAMES.map(
    (name, at) => `| ${name} | ${1800 + at * 7} | ${((at * 37 + 11) % 83) + 10} |`,
  );
  const table = () =>
    markdown(
      ["# Lighthouses", "", "| Name | Built | Height |", "|---|---|---|", ...rows].join("\n"),
    );

  it.each([
    ["Which lighthouse has the greatest height?", "Ness"],
    ["Which lighthouse has the lowest height?", "Cobb"],
    ["Which lighthouse was built first?", "Anse"],
    ["Which lighthouse was built last?", "Tarn"],
    ["Which lighthouse came after Jura?", "Kyle"],
    ["Which lighthouse came before Jura?", "Inch"],
  ])("answers: %s", async (query, name) => {
    const reply = await ask(table(), query, { maxTokens: 80 });
    expect(reply).toContain("| Name | Built | Height |");
    expect(reply).toContain(`| ${name} |`);
    const rowsShown = reply.match(/^\| \w+ \| \d/gm).length;
    expect(reply).toContain(`(${NAMES.length - rowsShown} more rows)`);
  });

  it("gives as many rows as a top ten needs", async () => {
    const tallest = rows
      .toSorted((a, b) => Number(b.split("|")[3]) - Number(a.split("|")[3]))
      .slice(0, 10);
    const reply = await ask(table(), "ten tallest lighthouses by height", { maxTokens: 220 });
    for (const row of tallest) expect(reply).toContain(row);
  });

  it("keeps a table or list whole on request", async () => {
    expect(await ask(table(), "Jura", { maxTokens: 800, wholeLists: true })).toContain(
      rows.join("\n"),
    );
    const items = NAMES.map((name) => `- ${name}`).join("\n");
    expect(await ask(markdown(items), "Jura", { maxTokens: 800, wholeLists: true })).toContain(
      items,
    );
  });
});

describe("spending the budget", () => {
  it("prints a source in page order and marks its gaps", async () => {
    const page = markdown(
      `The Orla beacon is red.\n\n${FILLER}\n\nThe Orla beacon burns paraffin.`,
    );
    expect(await ask(page, "what does the Orla beacon burn", { maxTokens: 28 })).toBe(
      "The Orla beacon is red.\n… The Orla beacon burns paraffin.",
    );
  });

  it("keeps the sentence that a pronoun points to, and what a colon introduces", async () => {
    expect(
      await ask(among("Ida Voss came in 1901. She tended the lamp."), "who tended the lamp", {
        maxTokens: 32,
      }),
    ).toContain("Ida Voss");
    const code = "```sh\nlamp  --trim\n    --refill\n```";
    expect(
      await ask(among(`To service the wick, run:\n\n${code}`), "service the wick", {
        maxTokens: 50,
      }),
    ).toContain(code);
  });

  it("never leaves a sentence under a heading that is not its own", async () => {
    const terms = `<dl><dt>trim(wick)</dt><dd>Shortens the beacon wick.</dd>
      <dt>fill()</dt><dt>fill(litres)</dt><dd>Refuels the beacon.</dd></dl>`;
    const page = html(`<h1>Lamp</h1>${terms}<p>The beacon is lit at dusk.</p>`);
    expect(await ask(page, "beacon")).toMatch(
      /# trim\(wick\)\nShortens the beacon wick\.\n.*# fill\(litres\)\nRefuels the beacon\.\n# Lamp\nThe beacon is lit/s,
    );
  });

  it("tells the same story once, but both of two figures", async () => {
    const story = (height) =>
      markdown(
        `The council confirmed that the new Orla lighthouse will stand ${height} metres tall.`,
      );
    const reply = shown(
      await rank(await Promise.all([41, 41, 41, 41, 41, 44].map(story)), "Orla lighthouse height"),
    );
    expect(reply.match(/\d+ metres/g).sort()).toEqual(["41 metres", "44 metres"]);
  });

  it("stops early when the rest is off topic", async () => {
    const reply = await ask(
      among("The Orla lighthouse stands 41 metres tall."),
      "Orla lighthouse tall",
      { maxTokens: 2000 },
    );
    expect(countTokens(reply)).toBeLessThan(80);
  });

  it("calls unrelated pages weak and does not pad", async () => {
    const pagesOfCrops = [await markdown(FILLER)];
    const query = "quantum chromodynamics lattice spacing along an axis";
    const ranking = await rank(pagesOfCrops, query, { maxTokens: 2000 });
    expect(ranking.weak).toBe(true);
    expect(countTokens(shown(ranking))).toBeLessThan(80);
    expect(looksAnswered(pagesOfCrops, query)).toBe(false);
    expect(looksAnswered(pagesOfCrops, "rhubarb harvest")).toBe(true);
  });

  it("cuts a sentence that is too long to fit around its match", async () => {
    const clauses = CROPS.map((crop) => `carts of ${crop} went by`).join(", ");
    const reply = await ask(
      html(`<p>${clauses}, the beacon burned paraffin, ${clauses.slice(0, 120)}.</p>`),
      "beacon paraffin",
      { maxTokens: 45 },
    );
    expect(reply).toMatch(/^… .*the beacon burned paraffin.* …$/);
  });

  it("is verbatim, well formed and within budget for any text", async () => {
    const unit = fc.constantFrom(
      "lamp ",
      "Wick ",
      "😀",
      "灯塔",
      "。",
      ". ",
      "\n\n",
      "0.05% ",
      "ประภาคาร",
      "x_y ",
      "It ",
    );
    const text = fc.string({ unit, minLength: 20, maxLength: 900, size: "max" });
    await fc.assert(
      fc.asyncProperty(text, fc.integer({ min: 30, max: 300 }), async (body, maxTokens) => {
        const blocks = body
          .split("\n\n")
          .map((each) => ({ type: "paragraph", text: each, path: [] }));
        const reply = shown(
          await rank([{ url: "u", title: "", blocks }], "lamp 灯塔", { maxTokens }),
        );
        expect(reply.isWellFormed()).toBe(true);
        expect(countTokens(reply)).toBeLessThanOrEqual(maxTokens * 1.1);
        for (const piece of reply.split(/[…\n]/)) expect(body).toContain(piece.trim());
      }),
      { seed: 3 },
    );
  });
});

describe("like reports of different dates", () => {
  const report = (where, text = "The Orla regatta was won by a local crew.") => ({
    url: "https://news.example/",
    title: "",
    blocks: [{ type: "paragraph", text, path: [] }],
    ...where,
  });
  const leader = async (reports, query = "Orla regatta won") =>
    reports.indexOf((await rank(reports, query)).excerpts[0].page);

  it.each([
    ["/2021/06/01/race", "/2024/06/01/race"],
    ["/race-2024-05-01.html", "/race-2024-06-01.html"],
    ["/2023/06/race", "/2024/06/race"],
  ])("put %s behind %s", async (...paths) => {
    expect(await leader(paths.map((path) => report({ url: `https://a.example${path}` })))).toBe(1);
  });

  it.each([
    ["Orla regatta won", 1],
    ["Orla regatta won 2024", 1],
    ["Orla regatta won 1080", 1],
    ["latest Orla regatta won since 2018", 1],
    ["Orla regatta won 2021", 0],
  ])("for %s lead with report %i", async (query, place) => {
    const reports = ["2021-06-01", "2024-06-01", "2018-06-01"].map((date) => report({ date }));
    expect(await leader(reports, query)).toBe(place);
  });

  it("gain nothing from a date in the future, or from being the only one dated", async () => {
    expect(await leader([report({ date: "2021-06-01" }), report({ date: "2999-01-01" })])).toBe(0);
    expect(await leader([report({}), report({ date: "2024-06-01" })])).toBe(0);
  });

  it("never beat an old page that answers with a new one that doesn't", async () => {
    const recent = report({ date: "2024-06-01" }, "Orla has a new bakery.");
    expect(await leader([recent, report({ date: "2001-06-01" })])).toBe(1);
  });
});

describe("a scorer", () => {
  const page = () =>
    among(`The beacon keeper is paid monthly.\n\n${FILLER}\n\nIda Voss tends the beacon.`);
  const withScorer = async (score, options) => {
    const events = [];
    const reply = await ask(page(), "beacon keeper", {
      maxTokens: 22,
      scorer: { score },
      emit: (event) => events.push(event),
      ...options,
    });
    return { reply, warnings: events.filter(({ type }) => type === "warning") };
  };

  it("changes the order", async () => {
    const { reply } = await withScorer(async (_, passages) =>
      passages.map((text) => (text.endsWith("tends the beacon.") ? 12 : -12)),
    );
    expect(reply).toContain("Ida Voss");
  });

  it.each([
    ["throws", () => Promise.reject(new Error("gone"))],
    ["hangs", () => new Promise(() => {})],
    ["talks nonsense", async (_, passages) => passages.map(() => Number.NaN)],
  ])("that %s leaves the lexical order, with a warning", async (_, score) => {
    const { reply, warnings } = await withScorer(score, { scorerTimeoutMs: 50 });
    expect(reply).toContain("paid monthly");
    expect(warnings).toHaveLength(1);
  });
});
