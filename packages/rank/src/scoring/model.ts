import { type Network, type NetworkData, networkOf, type Row } from "./network.js";

export type Model = Record<"passages" | "units" | "confidence", Network>;

export type ModelData = Record<keyof Model, NetworkData>;

export const modelOf = ({ passages, units, confidence }: ModelData): Model => ({
  passages: networkOf(passages),
  units: networkOf(units),
  confidence: networkOf(confidence),
});

export const featureOf = ({ features }: Row, name: string): number =>
  features.find((part) => name in part)?.[name] ?? 0;
