import type Anthropic from "@anthropic-ai/sdk";
import type { RunUsage } from "./types.js";

export function noUsage(): RunUsage {
  return {
    input_tokens: 0,
    output_tokens: 0,
    cache_creation_input_tokens: 0,
    cache_read_input_tokens: 0,
  };
}

export function addUsage(sum: RunUsage, usage: Anthropic.Usage | undefined): void {
  for (const key of Object.keys(sum) as (keyof RunUsage)[]) sum[key] += usage?.[key] ?? 0;
}

export function totalTokens(usage: RunUsage): number {
  return Object.values(usage).reduce((total, tokens) => total + tokens);
}
