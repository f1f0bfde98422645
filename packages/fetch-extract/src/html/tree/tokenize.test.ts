import { expect, it } from "vitest";
import type { Element } from "./element.js";
import { tokenize } from "./tokenize.js";

function tagOf({ name, id, className, attributes }: Element): string {
  const all = Object.entries({ ...attributes, id: id || undefined, class: className || undefined });
  const written = all.filter(([, value]) => value !== undefined).map((pair) => pair.join("="));
  return [name, ...written.sort()].join(" ");
}

function tokensOf(html: string): string {
  const tokens: string[] = [];
  tokenize(html, {
    startTag: (element, selfClosing) => tokens.push(`(${tagOf(element)}${selfClosing ? "/" : ""})`),
    opaque: (element, content) => tokens.push(`{${tagOf(element)}: ${content}}`),
    endTag: (name) => tokens.push(`(/${name})`),
    text: (text) => tokens.push(text),
  });
  return tokens.join("");
}

it.each([
  ["each kind of quoting", `<a href=/a/ title='b>"c' id = "d">`, `(a href=/a/ id=d title=b>"c)`],
  ["attributes with no value or gap", '<p hidden id="a"class="b">', "(p class=b hidden= id=a)"],
  ["the first of two values", "<a href=1 lang=en href=2 lang=fr>", "(a href=1 lang=en)"],
  ["names in any case", '<TD colSpan="2" ID=a></Td><My-Box>', "(td colspan=2 id=a)(/td)(my-box)"],
  ["names that only begin like known ones", "<abbr hrefs=a hre=b><bé>", "(abbr)(bé)"],
  ["entities", '<a href="?a&copy=1&amp;b">&lt;&copy', "(a href=?a&copy=1&b)<©"],
  ["slashes", "<br/><br / ><a / id=x>", "(br/)(br/)(a id=x)"],
  ["signs that open no tag", "1 < 2 <3 <<b>x<", "1 < 2 <3 <(b)x<"],
  ["comments", "a<!-- <b> -- > -->b<!-->c<!--->d<!--x--!>e<!-- f", "abcde"],
  ["what browsers take for comments", "<!doctype html>a<?php x ?>b</ p>c</>d<![CDATA[e]]>", "abcd"],
  ["CDATA in XML", "<?xml version='1.0'?><![CDATA[a > &amp;]]>b", "a > &amp;b"],
  ["a script", '<script>"<b></scripts>"</SCRIPT >a', '{script: "<b></scripts>"}a'],
  ["a script cut short", "a<script>b<p>c", "a{script: b<p>c}"],
  ["a drawing left open", "<svg>a<svg/><p>b", "a(p)b"],
  ["a tag cut short", 'a<p>b<a href="c>d', "a(p)b"],
])("reads %s", (_, html, tokens) => {
  expect(tokensOf(html)).toBe(tokens);
});
