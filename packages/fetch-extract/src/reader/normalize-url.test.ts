import { expect, it } from "vitest";
import { normalizeUrl } from "./normalize-url.js";

it.each([
  ["example.org", "https://example.org/"],
  ["  Example.ORG:8443/a b#Top\n", "https://example.org:8443/a%20b#Top"],
  ["localhost:3000", "https://localhost:3000/"],
  ["//example.org/a", "https://example.org/a"],
  ["[::1]:8080/x", "https://[::1]:8080/x"],
  ["<HTTP://example.org/a>", "http://example.org/a"],
  ["münchen.de", "https://xn--mnchen-3ya.de/"],
  ["file:///notes/a.md#b", "file:///notes/a.md#b"],
])("reads %j as %s", (typed, url) => {
  expect(normalizeUrl(typed)).toBe(url);
});

it.each([
  "",
  " ",
  "not a url",
  "word",
  "/etc/hosts",
  "./a.md",
  "C:\\a.md",
  "http://",
  "ftp://a.org",
  "javascript:go()",
  "ann@a.org",
  7,
])("refuses %j", (typed) => {
  expect(() => normalizeUrl(typed as string)).toThrow(
    expect.objectContaining({ code: "invalid_url" }),
  );
});

it("does not repeat a password", () => {
  expect(() => normalizeUrl("ftp://ann:secret@a.org")).toThrow(
    "The address is not an http or https URL.",
  );
});
