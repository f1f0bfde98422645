import ts from "typescript";
import { expect, it } from "vitest";
import { findBreaks } from "./find-breaks.js";

const RELEASED = `
export type Code = "timeout" | "blocked";
export type Event = { type: "hit"; url: string } | { type: "done"; ms: number };
export interface Options { limit?: number | string; range?: "day" | "week"; onEvent?(event: Event): void }
export interface Result { title: string; notes: string[]; code?: Code; next?: Result }
export interface Store { get(key: string): Promise<string | undefined> }
export interface Unused { name: string }
export declare class Pipeline {
  #private;
  constructor(store?: Store);
  search(query: string | string[], options?: Options): Promise<Result>;
  close(): void;
}
export declare function serve(pipeline: Pipeline, port?: number): Record<string, number>;
export declare function first<T extends object>(items: readonly T[]): T;
`;

const BREAKS = [
  ["export declare function serve", "declare function serve", /serve: was removed/],
  ["export interface Unused", "interface Unused", /Unused: was removed/],
  ["constructor(store?: Store)", "constructor(store: Store)", /needs more arguments/],
  ["close(): void;", "", /close: was removed/],
  ["close(): void;", "private close(): void;", /close: was removed/],
  ['range?: "day" | "week";', "", /range: was removed/],
  ["code?: Code;", "", /code: was removed/],
  ["query: string | string[]", "query: string", /argument 1\): no longer accepts string\[\]/],
  ["limit?: number | string", "limit?: number", /limit: no longer accepts string/],
  ['"day" | "week"', '"day"', /no longer accepts "week"/],
  ["limit?:", "limit:", /limit: is now required/],
  ["port?: number", "port: number", /needs more arguments/],
  ["close()", "close(force: boolean)", /needs more arguments/],
  [", port?: number", "", /argument 2\): was removed/],
  ["readonly T[]", "T[]", /first\(argument 1\)/],
  ["T extends object", "T extends Date", /first/],
  ["title: string", "title?: string", /title: is now optional/],
  ["title: string", "title: string | null", /title: may now be null/],
  ["notes: string[]", "notes: unknown[]", /notes<>: was string/],
  ["Promise<Result>", "Promise<Result | undefined>", /may now be undefined/],
  ["Record<string, number>", "Record<string, number | string>", /\[key\]: may now be string/],
  ['"timeout" | "blocked"', '"timeout" | "refused"', /lost the variant "blocked"/],
  ['"timeout" | "blocked"', "string", /Code/],
  ["; ms: number", "", /ms: was removed/],
  ['type: "done"', 'type: "end"', /lost the variant {"done"}/],
  ["interface Store {", "interface Store { clear(): void;", /clear: is new and required/],
  ["get(key: string)", "get(key: string | number)", /may now be number/],
  ["Promise<string | undefined>", "Promise<string>", /no longer accepts undefined/],
  ["interface Unused {", "interface Unused { id: number;", /id: is new and required/],
];

const ADDITIONS = [
  ["", ""],
  ["export type Code", "export declare function more(): void; export type Code"],
  ["close(): void;", "close(force?: boolean): Promise<void>; open(): void;"],
  ["interface Store {", "interface Store { clear?(): void;"],
  ["interface Options {", "interface Options { fresh?: boolean;"],
  ["interface Result {", "interface Result { weak: boolean;"],
  ["get(key: string)", "get(key: string, signal: AbortSignal)"],
  ["limit?: number | string", "limit?: number | string | null"],
  ['"day" | "week"', '"day" | "week" | "year"'],
  ['"timeout" | "blocked"', '"timeout" | "blocked" | "captcha"'],
  ["ms: number }", 'ms: number; pages: number } | { type: "retry" }'],
  ["code?: Code", "code: Code"],
];

const CHANGES = [...BREAKS, ...ADDITIONS];

// One program for all the cases, since loading the standard library is most of the work.
const FILES = {
  "/released.d.ts": RELEASED,
  ...Object.fromEntries(
    CHANGES.map(([from, to], at) => [`/${at}.d.ts`, `${RELEASED.replace(from, to)}export {};`]),
  ),
};
const options = { strict: true, types: [] };
const host = ts.createCompilerHost(options);
host.readFile = (file) => FILES[file] ?? ts.sys.readFile(file);
const program = ts.createProgram(Object.keys(FILES), options, host);

function breaksAfter(from, to) {
  const at = CHANGES.findIndex((change) => change[0] === from && change[1] === to);
  expect(RELEASED).toContain(from);
  return findBreaks(program, [{ name: "api", released: "/released.d.ts", current: `/${at}.d.ts` }]);
}

it.each(BREAKS)("fails when %j becomes %j", (from, to, cause) => {
  expect(breaksAfter(from, to).join("\n")).toMatch(cause);
});

it.each(ADDITIONS)("passes when %j becomes %j", (from, to) => {
  expect(breaksAfter(from, to)).toEqual([]);
});
