import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeText } from "./decode-text.js";

const SAMPLES = {
  shift_jis: "東京の天気は晴れです。明日は雨が降るでしょう。気温は二十度まで上がります。",
  "euc-jp": "東京の天気は晴れです。明日は雨が降るでしょう。気温は二十度まで上がります。",
  gbk: "今天北京的天气是晴天，明天可能会下雨。我们在这里为大家提供最新的消息。",
  big5: "今天台北的天氣是晴天，明天可能會下雨。我們在這裡為大家提供最新的消息。",
  "euc-kr": "오늘 서울의 날씨는 맑습니다. 내일은 비가 올 것으로 예상하고 있습니다.",
  "windows-1251": "Сегодня в Москве солнечно, а завтра ожидается дождь и сильный ветер.",
  "koi8-r": "Сегодня в Москве солнечно, а завтра ожидается дождь и сильный ветер.",
  "windows-1252": "Le café coûte 3 € à Paris – “très cher”, dit Zoë.",
  "windows-1250":
    "Dzisiaj w Łodzi świeci słońce, ale jutro będzie padać. Mieszkańcy powinni zabrać ze sobą parasole, ponieważ po południu może się rozpętać burza.",
  "iso-2022-jp": "東京の天気は晴れです。",
};

const encode = (text: string, encoding: string): Uint8Array =>
  (/^(windows|koi|iso-8859)/.test(encoding) ? createSinglebyteEncoder : createMultibyteEncoder)(
    encoding,
  )(text);

const utf16 = (text: string, order: string) => {
  const bytes = Buffer.from(text, "utf16le");
  return order === "be" ? bytes.swap16() : bytes;
};

describe.each(Object.entries(SAMPLES))("%s", (encoding, text) => {
  it.each([
    ["in the header", `text/html; charset="${encoding.toUpperCase()}"`, ""],
    ["in a meta tag", "text/html", `<META CHARSET=${encoding}>`],
    [
      "in an old meta tag",
      "",
      `<meta http-equiv="Content-Type" content="text/html; charset=${encoding}">`,
    ],
    [
      "in a meta tag after a long script",
      "",
      `<script>${"f();".repeat(999)}</script><meta charset="${encoding}">`,
    ],
    [
      "in a meta tag, and unknown in the header",
      "text/html; charset=none",
      `<meta charset="${encoding}">`,
    ],
  ])("is read with its label %s", (_, contentType, meta) => {
    const html = `<html><head>${meta}</head><body><p class="forecast">${text}</p></body></html>`;
    expect(decodeText(encode(html, encoding), contentType)).toBe(html);
  });
});

describe("decodeText", () => {
  it.each(["shift_jis", "gbk", "windows-1251", "windows-1252"])(
    "reads unlabelled %s",
    (encoding) => {
      const text = `${SAMPLES[encoding]}\n`.repeat(3);
      expect(decodeText(encode(text, encoding), "text/plain")).toBe(text);
    },
  );

  it.each(
    [...Object.values(SAMPLES), "é", "It’s 5 µm 🎉", `${"plain ".repeat(50_000)}naïve`].map(
      (text) => ({ text }),
    ),
  )("reads unlabelled UTF-8 (%#)", ({ text }) => {
    for (const type of ["", "text/html", "text/plain", "text/html; charset=none"]) {
      expect(decodeText(Buffer.from(text), type)).toBe(text);
    }
  });

  it.each(["", "text/plain", "text/markdown", "application/json", "application/octet-stream"])(
    "ignores a meta tag that text of type '%s' only quotes",
    (type) => {
      const text = '# Größe\n\nOld pages say `<meta charset="windows-1251">`.';
      expect(decodeText(Buffer.from(text), type)).toBe(text);
    },
  );

  it("names an encoding that browsers have retired", () => {
    expect(() => decodeText(Buffer.from("a"), "text/html; charset=hz-gb-2312")).toThrow(
      /encoding is not supported/,
    );
  });

  it("reads an XML declaration", () => {
    const xml = `<?xml version="1.0" encoding="windows-1251"?><a>${SAMPLES["koi8-r"]}</a>`;
    expect(decodeText(encode(xml, "windows-1251"), "application/rss+xml")).toBe(xml);
  });

  it("reads the Latin-1 label as Windows-1252", () => {
    const text = SAMPLES["windows-1252"];
    expect(decodeText(encode(text, "windows-1252"), "text/plain; charset=iso-8859-1")).toBe(text);
  });

  it("reads a label by its alias", () => {
    const text = "Küçüğü düştü";
    expect(decodeText(encode(text, "windows-1254"), "text/plain; charset=iso-8859-9")).toBe(text);
  });

  it("prefers the header to a meta tag, and a byte order mark to both", () => {
    const html = `<meta charset="koi8-r">${SAMPLES["koi8-r"]}`;
    expect(decodeText(encode(html, "windows-1251"), "text/html; charset=windows-1251")).toBe(html);
    expect(decodeText(Buffer.from(`\ufeff${html}`), "text/html; charset=windows-1251")).toBe(html);
  });

  it("keeps labelled UTF-8 that has one bad byte", () => {
    const damaged = Buffer.concat([Buffer.from(SAMPLES["windows-1252"]), Buffer.of(0xff)]);
    expect(decodeText(damaged, "text/plain; charset=utf-8")).toBe(
      `${SAMPLES["windows-1252"]}\ufffd`,
    );
  });

  it.each(["le", "be"])("reads UTF-16%s by its mark or its label", (order) => {
    expect(decodeText(utf16("\ufeff日本語", order))).toBe("日本語");
    expect(decodeText(utf16("Привет", order), `text/plain; charset=utf-16${order}`)).toBe("Привет");
  });
});

describe("any input", () => {
  const settings = { seed: 7, numRuns: 400 };

  it("decodes to well-formed text under any label", () => {
    const label = fc.oneof(
      fc.constantFrom(...Object.keys(SAMPLES), "utf-16", "utf-7"),
      fc.string(),
    );
    const check = (bytes: Uint8Array, charset: string) =>
      decodeText(bytes, `text/html; charset=${charset}`).isWellFormed();
    fc.assert(fc.property(fc.uint8Array({ maxLength: 300, size: "max" }), label, check), settings);
  });

  it("survives a round trip through UTF-8 and UTF-16", () => {
    const roundTrip = (text: string) => {
      expect(decodeText(Buffer.from(text))).toBe(text);
      expect(decodeText(utf16(`\ufeff${text}`, "be"))).toBe(text);
    };
    fc.assert(fc.property(fc.string({ unit: "grapheme" }), roundTrip), settings);
  });
});
