import { expect, it } from "vitest";
import { withoutLogin, withoutLogins } from "./logins.js";

it.each([
  ["https://me:p@ss@a.test/x", "https://a.test/x"],
  ["https://token@a.test", "https://a.test"],
  ["<http:/\t/me:a b@a.test>", "<http:/\t/a.test>"],
  ["me:pass@a.test/x", "a.test/x"],
])("takes the login out of %j", (address, shown) => expect(withoutLogin(address)).toBe(shown));

it.each(["https://a.test/@me", "https://a.test:80?to=me@b.test", "file:///a@b.md", "logo@2x.html"])(
  "leaves %j as it is",
  (address) => expect([withoutLogin(address), withoutLogins(address)]).toEqual([address, address]),
);

it("takes logins out of running text, and leaves mail addresses", () => {
  expect(withoutLogins("http://a:b@a.test and https://b.test by me@b.test")).toBe(
    "http://a.test and https://b.test by me@b.test",
  );
});
