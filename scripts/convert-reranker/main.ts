// For a model mirror without ONNX files: converts the model.safetensors in the folder given.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { bertToOnnx } from "./bert-to-onnx.js";

process.chdir(process.argv[2] ?? ".");
const config = JSON.parse(readFileSync("config.json", "utf8"));
mkdirSync("onnx", { recursive: true });
// Under its final name only once it is whole, since that name marks the model as present.
writeFileSync("onnx/model.part", bertToOnnx(readFileSync("model.safetensors"), config));
renameSync("onnx/model.part", "onnx/model_quantized.onnx");
