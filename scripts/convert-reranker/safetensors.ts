export interface Tensor {
  shape: number[];
  values: Float32Array;
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

/** Looks up the tensors of a safetensors file: a length, a JSON index of that length, then the data. */
export function openSafetensors(file: Uint8Array): (name: string) => Tensor {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const dataStart = 8 + Number(bytes.readBigUInt64LE(0));
  const index: Record<string, Entry> = JSON.parse(bytes.toString("utf8", 8, dataStart));
  return (name) => {
    const entry = index[name];
    if (entry?.dtype !== "F32") throw new Error(`it has no 32-bit tensor named ${name}`);
    const [from, to] = entry.data_offsets;
    const aligned = new Uint8Array(bytes.subarray(dataStart + from, dataStart + to));
    return { shape: entry.shape, values: new Float32Array(aligned.buffer) };
  };
}
