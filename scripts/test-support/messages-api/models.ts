interface ModelTraits {
  thinking: string[];
  forcesTools: boolean;
  checksPrefix: boolean;
}

const newest = (...thinking: string[]): ModelTraits => ({
  thinking,
  forcesTools: false,
  checksPrefix: true,
});
const older = (...thinking: string[]): ModelTraits => ({
  thinking: [...thinking, "disabled"],
  forcesTools: true,
  checksPrefix: false,
});

const MODELS: [RegExp, ModelTraits][] = [
  [/^claude-(opus-5-[56]|sonnet-5-6|fable-5-[12])$/, newest("adaptive")],
  [/^claude-sonnet-5-5$/, newest("adaptive", "between_tools")],
  [/^claude-haiku-5-5$/, newest("adaptive", "disabled")],
  [/^claude-(opus-5|sonnet-5|opus-4-[78])$/, older("adaptive")],
  [/^claude-(opus|sonnet)-4-6$/, older("adaptive", "enabled")],
  [/^claude-(haiku|opus)-4-5(-\d{8})?$/, older("enabled")],
];

export function traitsOf(model: string): ModelTraits | undefined {
  return MODELS.find(([pattern]) => pattern.test(model))?.[1];
}
