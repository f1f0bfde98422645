packages:
  - packages/*
  - apps/*
  - scripts/build

# Optional peers (a browser driver, a model runtime) are large, so users add them by choice.
autoInstallPeers: false

# The silence in .npmrc is meant for npm alone.
loglevel: info

onlyBuiltDependencies:
  - esbuild

# A clone has the preferred SQLite driver, which is too large for the published packages to bring.
packageExtensions:
  "@webfetch/cache":
    dependencies:
      better-sqlite3: 13.2.0

# It brings its binaries, though its binding.gyp makes it look as if it had to be compiled.
ignoredBuiltDependencies:
  - better-sqlite3

# Where a newer major exists, it needs Node 22.
catalog:
  "@ai-sdk/openai-compatible": 2.0.92
  "@anthropic-ai/sdk": 1.25.0
  "@embedpdf/pdfium": ^2.15.1
  "@exodus/bytes": ^1.16.0
  "@cfworker/json-schema": ^4.1.8
  "@modelcontextprotocol/client": 2.6.0
  "@modelcontextprotocol/server": ^2.6.0
  "@mozilla/readability": ^0.6.0
  "@silvia-odwyer/photon-node": ^0.3.4
  "@standard-schema/spec": ^1.1.0
  "@types/jsdom": 30.0.0
  "@types/papaparse": 5.5.3
  "@types/yauzl": 3.4.0
  ai: 6.0.347
  chardet: ^2.2.0
  cheerio: ^1.2.0
  commander: ^14.0.3
  encoding-sniffer: ^1.0.2
  entities: ^8.0.0
  eventsource-parser: ^3.1.1
  exif-reader: ^2.0.3
  fflate: 0.8.4
  gpt-tokenizer: 4.1.2
  dotenv: ^17.2.0
  htmlparser2: ^12.0.0
  image-size: ^2.4.0
  ioredis: ^6.2.0
  ipaddr.js: ^2.5.0
  jsdom: ^29.1.1
  # Its adapter relies on how this version resets and closes.
  libsql: 0.5.29
  lru-cache: ^11.2.0
  markdown-it: ^15.0.3
  numfmt: ^4.1.5
  openai: 6.49.0
  p-queue: ^9.3.5
  papaparse: ^5.7.2
  playwright-core: 1.66.1
  robots-parser: ^3.0.1
  socks: ^2.8.11
  stemmer: ^2.0.1
  tinypool: ^2.2.0
  tough-cookie: ^6.1.1
  undici: ^7.30.5
  valibot: ^1.6.0
  yauzl: ^3.4.0
  zod: ^4.6.7
