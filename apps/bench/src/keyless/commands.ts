import type { Command } from "commander";
import { markdownTable, publish } from "../report.js";
import { simulateDay } from "./day.js";
import { SERVICES } from "./services.js";

const SEARCHES = 500;
const SCENARIOS = { "As published": [], "Keenable down all day": ["keenable"] };

async function keylessDay(): Promise<void> {
  const rows: (string | number)[][] = [];
  let hasPassed = true;
  for (const [scenario, down] of Object.entries(SCENARIOS)) {
    const { answered, tallies, isHammered } = await simulateDay({ searches: SEARCHES, down });
    const services = Object.values(tallies);
    rows.push([
      scenario,
      `${answered} of ${SEARCHES}`,
      ...services.map(({ answered, refused }) => `${answered.length} (${refused.length})`),
      services.reduce((sum, { early }) => sum + early, 0),
    ]);
    hasPassed &&= answered === SEARCHES && !isHammered;
  }
  const header = ["Day", "Answered", ...Object.keys(SERVICES), "Sent during a rest"];
  publish("keyless-day", markdownTable(header, rows));
  if (!hasPassed) throw new Error("A search went unanswered, or a resting provider was hammered.");
}

export function addKeylessCommands(program: Command): void {
  program
    .command("keyless-day")
    .description("a simulated day of searches with no key, within each service's limits")
    .action(keylessDay);
}
