// Writes the few ONNX messages that a plain graph needs. The numbers are the fields of onnx.proto.

export const ELEMENT = { float: 1, int8: 3, int32: 6, int64: 7 };
const OPERATOR_SETS = { "": 17, "com.microsoft": 1 };
const IR_VERSION = 8;

function varint(value: number): Buffer {
  return value < 128
    ? Buffer.of(value)
    : Buffer.concat([Buffer.of((value % 128) | 128), varint(Math.floor(value / 128))]);
}

function field(number: number, ...parts: (number | string | Uint8Array)[]): Buffer {
  if (typeof parts[0] === "number") return Buffer.concat([varint(number * 8), varint(parts[0])]);
  const body = Buffer.concat(
    parts.map((part) => (part instanceof Uint8Array ? part : Buffer.from(String(part)))),
  );
  return Buffer.concat([varint(number * 8 + 2), varint(body.length), body]);
}

const bytesOf = (view: ArrayBufferView): Uint8Array =>
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

function attribute([name, value]: [string, number]): Buffer {
  const typed = Number.isInteger(value)
    ? [field(3, value), field(20, 2)]
    : [varint(2 * 8 + 5), bytesOf(Float32Array.of(value)), field(20, 1)];
  return field(5, field(1, name), ...typed);
}

function matrixPort(name: string, element: number): Buffer[] {
  const anySize = field(1);
  return [field(1, name), field(2, field(1, field(1, element), field(2, anySize, anySize)))];
}

export class OnnxGraph {
  readonly #parts: Buffer[] = [field(2, "graph")];

  /** A matrix of whole numbers, such as token ids. */
  input(name: string): string {
    this.#parts.push(field(11, ...matrixPort(name, ELEMENT.int64)));
    return name;
  }

  constant(values: Float32Array | Int8Array | BigInt64Array, shape: number[]): string {
    const name = `constant${this.#parts.length}`;
    const element =
      values instanceof Float32Array
        ? ELEMENT.float
        : values instanceof Int8Array
          ? ELEMENT.int8
          : ELEMENT.int64;
    const dims = shape.map((size) => field(1, size));
    this.#parts.push(
      field(5, ...dims, field(2, element), field(8, name), field(9, bytesOf(values))),
    );
    return name;
  }

  /** Adds an operator, such as `Add` or `com.microsoft.Gelu`, and returns its result's name. */
  apply(
    operator: string,
    inputs: string[],
    attributes: Record<string, number> = {},
    result = `value${this.#parts.length}`,
  ): string {
    const dot = operator.lastIndexOf(".");
    const named = [
      field(2, result),
      field(4, operator.slice(dot + 1)),
      field(7, operator.slice(0, Math.max(0, dot))),
    ];
    this.#parts.push(
      field(
        1,
        ...inputs.map((input) => field(1, input)),
        ...named,
        ...Object.entries(attributes).map(attribute),
      ),
    );
    return result;
  }

  /** The model file, with `value` as its one output. */
  finish(name: string, value: string): Uint8Array {
    this.#parts.push(
      field(12, ...matrixPort(this.apply("Identity", [value], {}, name), ELEMENT.float)),
    );
    const sets = Object.entries(OPERATOR_SETS).map(([domain, version]) =>
      field(8, field(1, domain), field(2, version)),
    );
    return Buffer.concat([field(1, IR_VERSION), field(7, ...this.#parts), ...sets]);
  }
}
