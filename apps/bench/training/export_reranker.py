"""Writes cross-encoder/ms-marco-MiniLM-L6-v2 as 8-bit ONNX into a model folder.

For machines whose hub mirror serves that model's safetensors but no ONNX copy. The graph is laid
out by hand from ONNX Runtime's fused BERT operators, so the export needs no PyTorch.

    pip install onnx onnxruntime safetensors huggingface_hub
    python export_reranker.py MODEL_FOLDER
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper, numpy_helper, save
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.numpy import load_file

MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
INPUTS = ["input_ids", "attention_mask", "token_type_ids"]
FUSED = "com.microsoft"


class Graph:
    def __init__(self, weights: dict[str, np.ndarray]) -> None:
        self.weights = weights
        self.nodes: list = []
        self.constants: list = []

    def constant(self, value: np.ndarray) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(value, name))
        return name

    def apply(self, operator: str, *inputs: str, **attributes) -> str:
        name = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], name=name, **attributes))
        return name

    def pair(self, layer: str) -> list[str]:
        return [self.constant(self.weights[f"{layer}.{part}"]) for part in ("weight", "bias")]

    def dense(self, value: str, layer: str) -> str:
        product = self.apply("MatMul", value, self.constant(self.weights[f"{layer}.weight"].T))
        return self.apply("Add", product, self.constant(self.weights[f"{layer}.bias"]))


def embed(graph: Graph, epsilon: float) -> str:
    def look_up(table: str, ids: str) -> str:
        return graph.apply("Gather", graph.constant(graph.weights[f"bert.embeddings.{table}_embeddings.weight"]), ids)

    positions = graph.apply("CumSum", "attention_mask", graph.constant(np.array(1)), exclusive=1)
    total = graph.apply("Add", look_up("word", "input_ids"), look_up("token_type", "token_type_ids"))
    total = graph.apply("Add", total, look_up("position", positions))
    return graph.apply("LayerNormalization", total, *graph.pair("bert.embeddings.LayerNorm"), epsilon=epsilon)


def encode(graph: Graph, hidden: str, layer: str, mask: str, config: dict) -> str:
    def add_and_norm(value: str, skip: str, block: str) -> str:
        projected = graph.dense(value, f"{block}.dense")
        norm = graph.pair(f"{block}.LayerNorm")
        return graph.apply("SkipLayerNormalization", projected, skip, *norm, domain=FUSED, epsilon=config["layer_norm_eps"])

    qkv = [graph.dense(hidden, f"{layer}.attention.self.{part}") for part in ("query", "key", "value")]
    attended = graph.apply("MultiHeadAttention", *qkv, "", mask, domain=FUSED, num_heads=config["num_attention_heads"])
    hidden = add_and_norm(attended, hidden, f"{layer}.attention.output")
    wide = graph.apply("Gelu", graph.dense(hidden, f"{layer}.intermediate.dense"), domain=FUSED)
    return add_and_norm(wide, hidden, f"{layer}.output")


def build(config: dict, weights: dict[str, np.ndarray]):
    graph = Graph(weights)
    mask = graph.apply("Cast", "attention_mask", to=TensorProto.INT32)
    hidden = embed(graph, config["layer_norm_eps"])
    for number in range(config["num_hidden_layers"]):
        hidden = encode(graph, hidden, f"bert.encoder.layer.{number}", mask, config)
    first = graph.apply("Gather", hidden, graph.constant(np.array(0)), axis=1)
    logits = graph.dense(graph.apply("Tanh", graph.dense(first, "bert.pooler.dense")), "classifier")
    graph.nodes.append(helper.make_node("Identity", [logits], ["logits"]))
    inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, ["batch", "tokens"]) for name in INPUTS]
    output = helper.make_tensor_value_info("logits", TensorProto.FLOAT, ["batch", 1])
    whole = helper.make_graph(graph.nodes, "reranker", inputs, [output], graph.constants)
    return helper.make_model(whole, ir_version=8, opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)])


def main(folder: Path) -> None:
    target = folder / MODEL
    (target / "onnx").mkdir(parents=True, exist_ok=True)
    for name in ("config.json", "tokenizer.json", "tokenizer_config.json"):
        shutil.copyfile(hf_hub_download(MODEL, name), target / name)
    config = json.loads((target / "config.json").read_text())
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch) / "model.onnx"
        save(build(config, load_file(hf_hub_download(MODEL, "model.safetensors"))), full)
        quantize_dynamic(
            full,
            target / "onnx/model_quantized.onnx",
            op_types_to_quantize=["MatMul", "Gather"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
            extra_options={"DefaultTensorType": TensorProto.FLOAT},
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
