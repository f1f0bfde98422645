import type { CallContext } from "@webfetch/core";

/** The page that a plain request could not get. */
export interface Target {
  /** The address first asked for. */
  asked: string;
  /** Where its redirects led. */
  url: string;
  restricted: boolean;
}

export interface Rendered {
  url: string;
  format: "html" | "markdown";
  text: string;
  title?: string;
  date?: string;
  restricted: boolean;
}

/** Another way to get a page that is built by scripts or refused to plain clients. */
export interface Fallback {
  name: "browser" | "jina";
  render(target: Target, context: CallContext): Promise<Rendered>;
  close?(): Promise<void>;
}
