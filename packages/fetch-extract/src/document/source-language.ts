import type { FormatInput } from "@webfetch/core";

/** The name that a fence gives each language, and its extensions. */
const LANGUAGES = {
  bash: "sh bash zsh",
  c: "c h",
  clojure: "clj",
  cpp: "cpp cc cxx hpp hh cu",
  csharp: "cs",
  css: "css scss less",
  dart: "dart",
  elixir: "ex exs",
  erlang: "erl",
  fortran: "f90",
  go: "go",
  groovy: "groovy gradle",
  haskell: "hs",
  hcl: "tf",
  ini: "ini",
  java: "java",
  javascript: "js mjs cjs jsx",
  julia: "jl",
  kotlin: "kt kts",
  lisp: "lisp el",
  lua: "lua",
  ocaml: "ml",
  perl: "pl pm",
  powershell: "ps1",
  protobuf: "proto",
  python: "py pyi pyx",
  r: "r",
  ruby: "rb",
  rust: "rs",
  scala: "scala",
  sql: "sql",
  svelte: "svelte",
  swift: "swift",
  toml: "toml",
  typescript: "ts mts cts tsx",
  vue: "vue",
  yaml: "yaml yml",
  zig: "zig",
};

const BY_NAME = new Map(
  Object.entries(LANGUAGES).flatMap(([language, extensions]) =>
    [language, ...extensions.split(" ")].map((name) => [name, language] as const),
  ),
);

export const SOURCE_EXTENSIONS = Object.values(LANGUAGES).join(" ").split(" ");

/** The language of a file of source code, by its name, its type or its first line. */
export function sourceLanguage({
  url,
  extension,
  mediaType,
  text,
}: FormatInput): string | undefined {
  if (mediaType.includes("json")) return undefined;
  const start = text().slice(0, 80);
  if (start.startsWith("<?php")) return "php";
  const names = [
    extension,
    /^\w+\/(?:x-)?(?:script\.)?([a-z]+?)(?:src|hdr|-source)?$/
      .exec(mediaType)?.[1]
      ?.replace("shellscript", "sh"),
    /^#!\S*\/(?:env +)?([a-z]+)/.exec(start)?.[1]?.replace("node", "js"),
  ];
  const file = /\/(Makefile|Dockerfile)([?#]|$)/.exec(url)?.[1];
  return names.map((name) => BY_NAME.get(name ?? "")).find(Boolean) ?? file?.toLowerCase();
}
