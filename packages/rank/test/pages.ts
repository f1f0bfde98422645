import { readFileSync } from "node:fs";
import { extract } from "@webfetch/fetch-extract";
import { rank } from "../src/index.js";

let pages = 0;
const nextUrl = () => `https://site${++pages}.example/`;

export const markdown = (text) => extract(text, { url: nextUrl(), contentType: "text/markdown" });
export const html = (body) =>
  extract(`<html><body><main>${body}</main></body></html>`, { url: nextUrl() });
export const fixture = (name) =>
  extract(readFileSync(new URL(`fixtures/${name}`, import.meta.url)), { url: nextUrl() + name });

export const shown = ({ excerpts }) => excerpts.flatMap(({ passages }) => passages).join("\n");
export const ask = async (page, query, options) =>
  shown(await rank([await page], query, { maxTokens: 120, ...options }));

export const CROPS = "barley lentils quince rhubarb sorrel turnips vetch walnuts yams chard".split(
  " ",
);
export const FILLER = CROPS.flatMap((crop) => [
  `Growers of ${crop} reported an ordinary harvest along the river.`,
  `Markets took ${crop} early, though carts were scarce that autumn.`,
]).join("\n\n");
export const among = (text) => markdown(`${FILLER}\n\n${text}\n\n${FILLER}`);
