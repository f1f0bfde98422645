/** The forms that the Claude Agent SDK takes a system prompt in. */
export type SystemPrompt =
  | string
  | string[]
  | { type: "custom"; prompt: string | string[]; snapshot?: boolean }
  | {
      type: "preset";
      preset: "claude_code";
      append?: string;
      excludeDynamicSections?: boolean;
      snapshot?: boolean;
    };

function appendText(text: string | undefined, addition: string): string {
  if (!text) return addition;
  return text.includes(addition) ? text : `${text}\n\n${addition}`;
}

function appendParts(prompt: string | string[] | undefined, addition: string): string | string[] {
  if (!Array.isArray(prompt)) return appendText(prompt, addition);
  return prompt.includes(addition) ? prompt : [...prompt, addition];
}

/** `prompt` in the form it came in, with `addition` in it once. */
export function appendToPrompt(prompt: SystemPrompt | undefined, addition: string): SystemPrompt {
  if (typeof prompt !== "object" || Array.isArray(prompt)) return appendParts(prompt, addition);
  return prompt.type === "preset"
    ? { ...prompt, append: appendText(prompt.append, addition) }
    : { ...prompt, prompt: appendParts(prompt.prompt, addition) };
}
