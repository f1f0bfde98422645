import { ELEMENT, OnnxGraph } from "./onnx-graph.js";
import { openSafetensors, type Tensor } from "./safetensors.js";

export interface BertConfig {
  num_hidden_layers: number;
  num_attention_heads: number;
  layer_norm_eps: number;
}

/** Seven bits, because processors without VNNI overflow on eight. */
const LARGEST_WEIGHT = 63;

/** A layer's weights, transposed, as small whole numbers with one scale for each output. */
function quantize({ shape: [outputs = 0, inputs = 0], values }: Tensor): {
  whole: Int8Array;
  scales: Float32Array;
} {
  const whole = new Int8Array(values.length);
  const scales = Float32Array.from({ length: outputs }, (_, output) => {
    const row = values.subarray(output * inputs, (output + 1) * inputs);
    const scale =
      row.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1e-9) / LARGEST_WEIGHT;
    row.forEach((value, input) => {
      whole[input * outputs + output] = Math.round(value / scale);
    });
    return scale;
  });
  return { whole, scales };
}

/** A BERT classifier's safetensors as an 8-bit ONNX model, built from ONNX Runtime's fused operators. */
export function bertToOnnx(safetensors: Uint8Array, config: BertConfig): Uint8Array {
  const tensor = openSafetensors(safetensors);
  const graph = new OnnxGraph();
  const epsilon = { epsilon: config.layer_norm_eps };
  const stored = (name: string): string => {
    const { values, shape } = tensor(name);
    return graph.constant(values, shape);
  };
  const scalar = (value: bigint): string => graph.constant(BigInt64Array.of(value), []);
  const norm = (layer: string): string[] => [
    stored(`${layer}.LayerNorm.weight`),
    stored(`${layer}.LayerNorm.bias`),
  ];
  const dense = (value: string, layer: string): string => {
    const weights = tensor(`${layer}.weight`);
    const { whole, scales } = quantize(weights);
    const factors = [
      graph.constant(whole, weights.shape.toReversed()),
      graph.constant(scales, [scales.length]),
    ];
    return graph.apply("com.microsoft.DynamicQuantizeMatMul", [
      value,
      ...factors,
      "",
      stored(`${layer}.bias`),
    ]);
  };
  const addAndNorm = (value: string, skip: string, block: string): string =>
    graph.apply(
      "com.microsoft.SkipLayerNormalization",
      [dense(value, `${block}.dense`), skip, ...norm(block)],
      epsilon,
    );

  const mask = graph.input("attention_mask");
  const ids = {
    word: graph.input("input_ids"),
    token_type: graph.input("token_type_ids"),
    position: graph.apply("CumSum", [mask, scalar(1n)], { exclusive: 1 }),
  };
  const embeddings = Object.entries(ids).map(([table, each]) =>
    graph.apply("Gather", [stored(`bert.embeddings.${table}_embeddings.weight`), each]),
  );
  let hidden = graph.apply(
    "LayerNormalization",
    [graph.apply("Sum", embeddings), ...norm("bert.embeddings")],
    epsilon,
  );

  const narrowMask = graph.apply("Cast", [mask], { to: ELEMENT.int32 });
  for (let number = 0; number < config.num_hidden_layers; number++) {
    const layer = `bert.encoder.layer.${number}`;
    const heads = ["query", "key", "value"].map((part) =>
      dense(hidden, `${layer}.attention.self.${part}`),
    );
    const attended = graph.apply("com.microsoft.MultiHeadAttention", [...heads, "", narrowMask], {
      num_heads: config.num_attention_heads,
    });
    hidden = addAndNorm(attended, hidden, `${layer}.attention.output`);
    hidden = addAndNorm(
      graph.apply("com.microsoft.Gelu", [dense(hidden, `${layer}.intermediate.dense`)]),
      hidden,
      `${layer}.output`,
    );
  }
  const pooled = graph.apply("Tanh", [
    dense(graph.apply("Gather", [hidden, scalar(0n)], { axis: 1 }), "bert.pooler.dense"),
  ]);
  return graph.finish("logits", dense(pooled, "classifier"));
}
