"""convert-model.py NAME FILE: downloads a SmolLM2 model from Hugging Face and writes it in llama.cpp's format.

llama.cpp's own converter needs PyTorch, which is several times as large as the model.
"""
import json
import sys
from pathlib import Path

import gguf
import numpy
from huggingface_hub import hf_hub_download


def download(file):
    return Path(hf_hub_download(sys.argv[1], file))


def tensors():
    """A safetensors file is a length, a JSON index of that length, and the numbers: here the upper halves of floats."""
    data = download("model.safetensors").read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    for name, entry in json.loads(data[8:start]).items():
        if name != "__metadata__":
            first, end = entry["data_offsets"]
            halves = numpy.frombuffer(data, "<u2", (end - first) // 2, start + first)
            yield name, (halves.astype("<u4") << 16).view("<f4").reshape(entry["shape"])


def interleaved(matrix, head_size):
    """llama.cpp rotates neighbouring rows of an attention head, where the original pairs its two halves."""
    order = numpy.arange(len(matrix)).reshape(-1, 2, head_size // 2).transpose(0, 2, 1)
    return matrix[order.flatten()]


config, tokenizer, chat = (json.loads(download(f"{name}.json").read_text()) for name in ("config", "tokenizer", "tokenizer_config"))
head_size = config["hidden_size"] // config["num_attention_heads"]
tokens = [token for token, _ in sorted(tokenizer["model"]["vocab"].items(), key=lambda item: item[1])]
controls = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}

writer = gguf.GGUFWriter(sys.argv[2], "llama")
for setting, value in {
    "block_count": config["num_hidden_layers"],
    "context_length": config["max_position_embeddings"],
    "embedding_length": config["hidden_size"],
    "feed_forward_length": config["intermediate_size"],
    "head_count": config["num_attention_heads"],
    "head_count_kv": config["num_key_value_heads"],
    "layer_norm_rms_eps": config["rms_norm_eps"],
    "rope_dimension_count": head_size,
    "rope_freq_base": config["rope_theta"],
    "tokenizer_model": "gpt2",
    "tokenizer_pre": "smollm",
    "token_list": tokens,
    "token_types": [gguf.TokenType.CONTROL if token in controls else gguf.TokenType.NORMAL for token in tokens],
    "token_merges": [" ".join(pair) if isinstance(pair, list) else pair for pair in tokenizer["model"]["merges"]],
    "bos_token_id": config["bos_token_id"],
    "eos_token_id": config["eos_token_id"],
    "add_bos_token": False,
    "chat_template": chat["chat_template"],
}.items():
    getattr(writer, "add_" + setting)(value)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
for name, numbers in tensors():
    if name.endswith(("q_proj.weight", "k_proj.weight")):
        numbers = interleaved(numbers, head_size)
    kind = gguf.GGMLQuantizationType.Q8_0 if numbers.ndim > 1 else gguf.GGMLQuantizationType.F32
    writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), gguf.quants.quantize(numbers, kind), raw_dtype=kind)
writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
