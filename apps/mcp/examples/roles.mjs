// Prints what each agent of a coding team is given. It needs no key and calls no model.
// With the Claude Agent SDK, the last step is `query({ prompt, options })`.
import { withWebSearch } from "@webfetch/mcp";

const TEAM = {
  architect: ["Read"],
  planner: ["Read"],
  coder: ["Read", "Edit", "Bash"],
  reviewer: ["Read", "WebSearch"],
};

for (const [role, tools] of Object.entries(TEAM)) {
  const options = withWebSearch(tools, { role, systemPrompt: `You are the ${role}.` });
  console.log(role, { ...options, mcpServers: Object.keys(options.mcpServers) });
}
