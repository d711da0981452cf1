import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The files of a model that `convertSmolLm` reads. */
export const MODEL_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"];

const VALUE = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const TENSOR = { float32: 0, bfloat16: 30 };
const TOKEN = { normal: 1, control: 3 };
const ALIGNMENT = 32;
const TENSOR_NAMES = Object.entries({
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  "model.layers": "blk",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
});

const uint32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const string = (text: string) => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);
const padding = (length: number) => Buffer.alloc((ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT);
const typed = (type: number, value: Buffer) => Buffer.concat([uint32(type), value]);
const whole = (value: number) => typed(VALUE.uint32, uint32(value));
const real = (value: number) => typed(VALUE.float32, Buffer.from(Float32Array.of(value).buffer));
const text = (value: string) => typed(VALUE.string, string(value));
const list = (type: number, items: Buffer[]) =>
  typed(VALUE.array, Buffer.concat([uint32(type), uint64(items.length), ...items]));

/** Writes a SmolLM2 model as GGUF. llama.cpp's own converter would need Python and PyTorch. */
export function convertSmolLm(folder: string, output: string): void {
  const readJson = (name: string) => JSON.parse(readFileSync(join(folder, name), "utf8"));
  const config = readJson("config.json");
  const tokenizer = readJson("tokenizer.json");
  const tokens = Object.entries<number>(tokenizer.model.vocab).sort(([, left], [, right]) => left - right);
  const controls = new Set(tokenizer.added_tokens.map(({ id }: { id: number }) => id));
  const headSize = config.hidden_size / config.num_attention_heads;
  const metadata = Object.entries({
    "general.architecture": text("llama"),
    "llama.context_length": whole(config.max_position_embeddings),
    "llama.embedding_length": whole(config.hidden_size),
    "llama.block_count": whole(config.num_hidden_layers),
    "llama.feed_forward_length": whole(config.intermediate_size),
    "llama.attention.head_count": whole(config.num_attention_heads),
    "llama.attention.head_count_kv": whole(config.num_key_value_heads),
    "llama.attention.layer_norm_rms_epsilon": real(config.rms_norm_eps),
    "llama.rope.dimension_count": whole(headSize),
    "llama.rope.freq_base": real(config.rope_theta),
    "tokenizer.ggml.model": text("gpt2"),
    "tokenizer.ggml.pre": text("smollm"),
    "tokenizer.ggml.tokens": list(
      VALUE.string,
      tokens.map(([token]) => string(token)),
    ),
    "tokenizer.ggml.token_type": list(
      VALUE.int32,
      tokens.map(([, id]) => uint32(controls.has(id) ? TOKEN.control : TOKEN.normal)),
    ),
    "tokenizer.ggml.merges": list(
      VALUE.string,
      tokenizer.model.merges.map((merge: string | string[]) => string([merge].flat().join(" "))),
    ),
    "tokenizer.ggml.bos_token_id": whole(config.bos_token_id),
    "tokenizer.ggml.eos_token_id": whole(config.eos_token_id),
    "tokenizer.chat_template": text(readJson("tokenizer_config.json").chat_template),
  });

  const tensors = readTensors(join(folder, "model.safetensors"), headSize);
  const header = [Buffer.from("GGUF"), uint32(3), uint64(tensors.length), uint64(metadata.length)];
  for (const [key, value] of metadata) header.push(string(key), value);
  let offset = 0;
  for (const { name, shape, type, data } of tensors) {
    header.push(
      string(name),
      uint32(shape.length),
      ...shape.toReversed().map(uint64),
      uint32(type),
      uint64(offset),
    );
    offset += data.length + padding(data.length).length;
  }
  const blocks = [Buffer.concat(header), ...tensors.map(({ data }) => data)];
  writeFileSync(output, Buffer.concat(blocks.flatMap((block) => [block, padding(block.length)])));
}

function readTensors(path: string, headSize: number) {
  const file = readFileSync(path);
  const dataStart = 8 + Number(file.readBigUInt64LE());
  const { __metadata__: _, ...index } = JSON.parse(file.toString("utf8", 8, dataStart));
  type Entry = { dtype: string; shape: number[]; data_offsets: [number, number] };
  return Object.entries<Entry>(index).map(([original, { dtype, shape, data_offsets: offsets }]) => {
    if (dtype !== "BF16") throw new Error(`${original} is ${dtype}, and only BF16 can be converted.`);
    const name = TENSOR_NAMES.reduce((renamed, [from, to]) => renamed.replace(from, to), original);
    const data = file.subarray(dataStart + offsets[0], dataStart + offsets[1]);
    if (shape.length === 1) return { name, shape, type: TENSOR.float32, data: widen(data) };
    const isRotary = /attn_[qk]\./.test(name);
    return {
      name,
      shape,
      type: TENSOR.bfloat16,
      data: isRotary ? interleave(data, shape[0] ?? 1, headSize) : data,
    };
  });
}

/** A bfloat16 is the upper half of a float32. */
function widen(data: Buffer): Buffer {
  const wide = Buffer.alloc(data.length * 2);
  for (let at = 0; at < data.length; at += 2) data.copy(wide, at * 2 + 2, at, at + 2);
  return wide;
}

/** llama.cpp rotates neighbouring rows of a head, where the original pairs its two halves. */
function interleave(data: Buffer, rows: number, headSize: number): Buffer {
  const rowBytes = data.length / rows;
  const reordered = Array.from({ length: rows }, (_, row) => {
    const inHead = row % headSize;
    const source = row - inHead + Math.floor(inHead / 2) + (inHead % 2) * (headSize / 2);
    return data.subarray(source * rowBytes, (source + 1) * rowBytes);
  });
  return Buffer.concat(reordered);
}
