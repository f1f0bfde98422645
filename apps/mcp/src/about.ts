import manifest from "../package.json" with { type: "json" };

export const SERVER_NAME = "webfetch";
export const VERSION: string = manifest.version;
