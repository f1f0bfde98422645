import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { among, ask, CROPS, FILLER, fixture, html, markdown, shown } from "../test/pages.js";
import { rank } from "./index.js";

const ROOMY = { maxTokens: 800 };

describe("never misleading by omission", () => {
  it("shows every term of a shared definition", async () => {
    expect(await ask(fixture("shared-definition.html"), "stash untracked files", ROOMY)).toMatch(
      /-u\n# --include-untracked\n# --no-include-untracked\nAll untracked files are also stashed/,
    );
  });

  it("does so when the terms are wrapped in spans", async () => {
    const page = html(
      `<dl><dt><span>-V</span></dt><dt><span>--version</span></dt><dd><p>Print the release number.</p></dd></dl>`,
    );
    expect(await ask(page, "print release number")).toBe(
      "# -V\n# --version\nPrint the release number.",
    );
  });

  it.each([100, 800])("puts each fix under its own version, in %i tokens", async (maxTokens) => {
    const reply = await ask(fixture("changelog.md"), "quill 1.7.4 changelog what was fixed", {
      maxTokens,
    });
    expect(reply).toMatch(/# 1\.7\.4 \(2024-05-01\) > Bug Fixes.*\n- closed an SSRF hole/);
    expect(reply).not.toMatch(/^# Bug Fixes/m);
  });

  it("names the version above a heading that has no twin", async () => {
    const page = markdown(
      "# Log\n\n## 2.1.0\n\n### Features\n\n- lamps dim at dawn\n\n## 2.0.0\n\n### Fixes\n\n- wicks last",
    );
    expect(await ask(page, "lamps dim at dawn", { maxTokens: 60 })).toContain("# 2.1.0 > Features");
  });

  it.each([
    [
      "a lead-in whose code did not fit",
      `<p>The kiln controller reads a firing schedule, for example:</p><pre>${"ramp 80 hold 15 ".repeat(60)}</pre>`,
      "The kiln controller reads a firing schedule, for example: …",
    ],
    [
      "a lead-in whose definitions did not fit",
      `<p>The kiln controller reads a firing schedule with these keys:</p><dl><dt>ramp</dt><dd>${"Degrees an hour, and ".repeat(60)}no more.</dd></dl>`,
      "The kiln controller reads a firing schedule with these keys: …",
    ],
    [
      "a step whose body did not fit",
      `<ol><li>Load it</li><li><p>Give the kiln controller a firing schedule</p><p>${"Degrees an hour, and ".repeat(60)}no more.</p></li><li>Wait</li></ol>`,
      "2. Give the kiln controller a firing schedule …\n(2 more steps)",
    ],
  ])("marks the gap after %s", async (_, markup, reply) => {
    expect(await ask(html(markup), "kiln controller firing schedule", { maxTokens: 60 })).toBe(
      reply,
    );
  });

  it.each([
    ["headings", (label, body) => `<h3>${label}</h3>${body}`],
    ["terms", (label, body) => `<dl><dt>${label}:</dt><dd>${body}</dd></dl>`],
  ])("follows a problem to its own solution, under %s", async (_, field) => {
    const record = (title, symptom, fix) =>
      `<h2>${title}</h2>${field("Symptom", `<p>${symptom}</p>`)}${field("Cause", `<p>${FILLER}</p>`)}${field("Resolution", `<p>Run this:</p><pre>${fix}</pre>`)}`;
    const page = html(
      record("K1", "The door seal smokes during a firing.", "kilnctl seal --replace") +
        record("K2", "The display stays dark after a power cut.", "kilnctl board --reset") +
        record("K3", "The fan rattles when it starts.", "kilnctl fan --balance"),
    );
    const reply = await ask(page, "display stays dark after power cut", ROOMY);
    expect(reply).toContain("kilnctl board --reset");
    expect(reply).not.toMatch(/--replace|--balance/);
  });

  it.each([44, 48, 52, 56])("cuts code between lines, in %i tokens", async (maxTokens) => {
    const lines = CROPS.map((crop) => `  -${crop[0]}, --${crop}   dry the ${crop} in the kiln`);
    const page = html(`<pre>Usage: dry\n${lines.join("\n")}</pre>`);
    const [, code] = (await ask(page, `dry the ${CROPS[3]}`, { maxTokens })).split(/\n?```\n?/);
    expect(code.split("\n")).toContain(lines[3]);
    expect(["Usage: dry", ...lines]).toEqual(expect.arrayContaining(code.split("\n")));
  });

  it("gives a procedure whole", async () => {
    const reply = await ask(fixture("steps.html"), "how to upgrade a Quill cluster steps", ROOMY);
    expect(reply.match(/^\d\. /gm)).toHaveLength(8);
    expect(reply).toContain("It changes nothing and reports what would fail.");
    expect(reply).not.toContain("more step");
  });

  const procedure = () =>
    html(
      `<h2>Replace the lamp</h2><p>To replace the lamp, take these steps:</p><ol>${CROPS.map(
        (crop) =>
          `<li><p>Clear the ${crop} shelf.</p><p>${"Work slowly and keep the floor dry at all times. ".repeat(9)}</p></li>`,
      ).join("")}</ol>`,
    );

  it("gives each step's lead line if the whole does not fit, and the way to the rest", async () => {
    const ranking = await rank([await procedure()], "how to replace the lamp steps", {
      maxTokens: 500,
      nextCost: () => 30,
    });
    expect(shown(ranking).match(/^\d+\. Clear/gm)).toHaveLength(10);
    expect(ranking.next.section).toBe("Replace the lamp");
  });

  it("counts the steps that are left out", async () => {
    const reply = await ask(procedure(), "how to replace the lamp steps", { maxTokens: 60 });
    expect(reply).toContain(`(${10 - reply.match(/^\d+\. Clear/gm).length} more steps)`);
  });

  const tutorial = (padding) =>
    markdown(
      `# Install Quill on a server\n\n${["fetch", "unpack", "configure", "start", "verify"]
        .map(
          (verb, at) =>
            `## Step ${at + 1}: ${verb} Quill\n\n${"This takes a minute or two on most machines. ".repeat(padding)}\n\nRun this:\n\n\`\`\`sh\nquillctl ${verb}\n\`\`\``,
        )
        .join("\n\n")}`,
    );

  it.each([1, 30])(
    "gives every command of a tutorial whose steps are headings",
    async (padding) => {
      const reply = await ask(tutorial(padding), "how to install Quill on a server", ROOMY);
      expect(reply.match(/^quillctl \w+/gm)).toHaveLength(5);
      expect(reply).not.toContain("more step");
    },
  );

  it("counts the headed steps that are left out", async () => {
    const reply = await ask(tutorial(30), "quillctl unpack", { maxTokens: 50 });
    expect(reply).toMatch(/Step 2: unpack Quill.*quillctl unpack.*\(4 more steps\)$/s);
  });

  it("puts no reply under a heading of the reply before it", async () => {
    const post = (number, text, path, type = "paragraph") => ({
      type,
      text,
      path,
      post: { number },
    });
    const blocks = [
      post(1, "Which lamp should I get?", []),
      { ...post(2, "Ten best ovens", [], "heading"), level: 2 },
      post(2, "A preview of some link.", ["Ten best ovens"]),
      post(3, "The Heron lantern lasted me six winters.", ["Ten best ovens"]),
    ];
    const page = { url: "https://forum.example/1", title: "Lamps", blocks };
    expect(await ask(page, "heron lantern winters", { maxTokens: 45 })).toBe(
      "[post 3]\nThe Heron lantern lasted me six winters.",
    );
  });

  it("keeps the cause and the fix that follow an error message", async () => {
    const query = "ERROR: could not serialize access due to concurrent update";
    const reply = await ask(fixture("error-message.html"), query);
    for (const part of [query, "because it cannot modify rows", "abort and retry"])
      expect(reply).toContain(part);
  });

  it("keeps the words that lead into code", async () => {
    const page = among("Never run this on a lit lamp:\n\n```sh\nwickctl purge --tank\n```");
    expect(await ask(page, "wickctl purge", { maxTokens: 60 })).toContain(
      "Never run this on a lit lamp:\n```sh",
    );
  });
});

describe("choosing passages", () => {
  it("quotes a paragraph whole when there is room", async () => {
    const paragraph =
      "The beacon flickers when its wick is too long. Soot then gathers on the glass. Trim a little each evening, and wipe with a dry cloth.";
    expect(await ask(among(paragraph), "why does the beacon flicker", ROOMY)).toContain(paragraph);
  });

  it("quotes a long example whole", async () => {
    const steps = CROPS.flatMap((crop) => [
      `store_${crop} = open_store("${crop}")`,
      `store_${crop}.weigh(unit="kg", rounding=2)`,
      "",
    ]);
    const code = `\`\`\`py\n${steps.join("\n")}\nbeacon.refuel(litres=3)\n\`\`\``;
    expect(await ask(among(code), "beacon refuel example", ROOMY)).toContain(code);
  });

  it("gives a short how-to whole, though its later steps share no word with the query", async () => {
    const steps = [
      "Open the tank.",
      "Pour in paraffin.",
      "Wait ten minutes.",
      "Raise the glass.",
      "Strike a match.",
    ];
    const page = markdown(
      `# Lamps\n\n## Beacon setup\n\n${steps.join("\n\n")}\n\n## Harvest\n\n${FILLER}`,
    );
    expect(await ask(page, "how do I set up the beacon", ROOMY)).toContain(steps.join("\n"));
  });

  it("covers both sides of a comparison, and is not drawn to the word for it", async () => {
    const page = markdown(
      [
        "# Lamps",
        "## isclose\n\nTells whether the difference between two readings is small.",
        "## wick_lamp\n\nBurns paraffin through a cotton strip, and needs trimming daily.",
        `## Harvest\n\n${FILLER}`,
        "## mantle_lamp\n\nHeats a mesh until it glows, and is six times as bright.",
      ].join("\n\n"),
    );
    const reply = await ask(page, "difference between wick_lamp and mantle_lamp", {
      maxTokens: 70,
    });
    expect(reply).toContain("Burns paraffin");
    expect(reply).toContain("Heats a mesh");
  });

  it("finds an answer that is given in other words", async () => {
    const page = markdown(
      ["Rename", "Erase", "Print"]
        .map((verb) => `## ${verb}\n\n${verb} a directory with ${verb.toLowerCase()}dir.`)
        .join("\n\n"),
    );
    expect(await ask(page, "delete a directory", { maxTokens: 26 })).toContain("erasedir");
  });

  it("prefers the reply that solved it to the question that repeats the query", async () => {
    const post = (text, marks) => ({ type: "paragraph", text, path: [], post: marks });
    const blocks = [
      post("My Orla beacon flickers at night. How do I stop the beacon flickering?", { number: 1 }),
      post("Mine flickers too, and I have no idea why.", { number: 2, score: 0 }),
      post("Trim the wick of the beacon to 4 mm.", {
        number: 3,
        author: "ida",
        score: 41,
        accepted: true,
      }),
    ];
    const page = { url: "https://a.example/", title: "Orla beacon flickers", blocks };
    expect(await ask(page, "stop Orla beacon flickering", { maxTokens: 50 })).toContain(
      "[post 3 by ida, accepted answer, score 41]\nTrim the wick",
    );
  });
});

describe("the engine's opinion", () => {
  const FERRIES = [
    "The Orla ferry leaves from the north pier on weekdays.",
    "The Orla ferry leaves from the south pier on weekends.",
  ];

  it.each([0, 1])("decides between like pages by their order (%i)", async (first) => {
    const pages = await Promise.all([FERRIES[first], FERRIES[1 - first]].map(markdown));
    expect((await rank(pages, "Orla ferry leaves")).excerpts[0].page).toBe(pages[0]);
  });

  it.each(FERRIES)("follows a snippet to its passage: %s", async (text) => {
    const page = among(FERRIES.join(`\n\n${FILLER}\n\n`));
    const snippets = [`Mar 2, 2026 — ... ${text.slice(4)} ...`];
    expect(await ask(page, "Orla ferry leaves", { maxTokens: 26, snippets })).toBe(text);
  });
});

describe("a way on", () => {
  it("gives a section's anchor", async () => {
    const page = html(
      `<h2 id="wick-care">Wick care</h2><p>Trim the wick daily.</p><h2>Fuel</h2><p>Use paraffin.</p>`,
    );
    expect(await ask(page, "trim wick", ROOMY)).toContain("# Wick care {#wick-care}\nTrim");
  });

  it("keeps the address of a link that the reader is sent to, and of no other", async () => {
    const page = markdown(
      "A [beacon](https://a.example/beacon) needs a new wick yearly. For wick sizes, see [the sizing chart](https://a.example/sizes).",
    );
    expect(await ask(page, "beacon wick sizes", ROOMY)).toBe(
      "A beacon needs a new wick yearly. For wick sizes, see [the sizing chart](https://a.example/sizes).",
    );
  });
});

describe("saying that it isn't there", () => {
  it.each([
    ["What is the DC voltage accuracy of the Fluke 87V?", "Fluke 87V"],
    ["fluke 87v dc voltage accuracy", "fluke 87v"],
    ["Heron 14 DC voltage accuracy", "Heron 14"],
  ])("calls another product's page weak for %s", async (query, name) => {
    expect(await rank([await fixture("other-product.html")], query)).toMatchObject({
      weak: true,
      missing: [name],
    });
  });

  it("takes a stray number for no mention of a model", async () => {
    const page = await markdown(
      "# Heron 12\n\nThe DC voltage accuracy is 0.07%. It weighs 87 grams.",
    );
    expect(await rank([page], "Fluke 87V DC voltage accuracy")).toMatchObject({
      weak: true,
      missing: ["Fluke 87V"],
    });
  });

  it("is sure of the product's own page", async () => {
    const ranking = await rank(
      [await fixture("other-product.html")],
      "What is the DC voltage accuracy of the Heron 12?",
    );
    expect(ranking).toMatchObject({ weak: false, missing: [] });
    expect(ranking.confidence).toBeGreaterThan(0.5);
  });

  it("keeps a weak reply short, whatever the budget", async () => {
    const page = await markdown(
      Array.from({ length: 20 }, (_, at) => `## Year ${at}\n\n${FILLER}`).join("\n\n"),
    );
    const ranking = await rank([page], "Kubota M7 harvest gearbox oil", { maxTokens: 8000 });
    expect(ranking.weak).toBe(true);
    expect(countTokens(shown(ranking))).toBeLessThan(400);
  });
});

describe("a page's top", () => {
  const text = (words) => ({ type: "paragraph", text: words, path: [] });

  it("is not quoted for its bar of links", async () => {
    const cells = ["Prev", "Up", "Chapter 3. Pump priming", "Next"];
    const bar = {
      type: "table",
      path: [],
      header: [],
      rows: [cells],
      linkedRows: [cells.map((cell, at) => (at === 2 ? cell : `[${cell}](https://a.test/${at})`))],
      boilerplate: true,
    };
    const steps = ["Pump priming begins with a full casing.", "Then start the pump for priming."];
    const page = { url: "https://a.test/", title: "Priming", blocks: [bar, ...steps.map(text)] };
    expect(await ask(page, "pump priming", ROOMY)).toBe(steps.join("\n"));
  });

  it("counts for its opening paragraph, and says so", async () => {
    const page = { url: "https://a.test/", title: "", blocks: [text("The pump is primed.")] };
    const events = [];
    await rank([page], "primed pump", { emit: (event) => events.push(event) });
    expect(events[0].picks[0].reasons).toContain("top of the page 1.5");
  });
});
