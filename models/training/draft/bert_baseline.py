"""Prints how many sentences a second a bare bert-base-uncased forward pass reads. The sentences come on stdin."""

import json
import sys
import time

import torch
from transformers import AutoModel, AutoTokenizer

MODEL = "google-bert/bert-base-uncased"
BATCH = 16


def main() -> None:
    torch.set_num_threads(1)
    sentences = sys.stdin.read().splitlines()
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModel.from_pretrained(MODEL).eval()

    def rate(texts: list[str], size: int) -> float:
        groups = [texts[start : start + size] for start in range(0, len(texts), size)]
        batches = [tokenizer(group, padding=True, return_tensors="pt") for group in groups]
        with torch.inference_mode():
            model(**batches[0])
            start = time.process_time()
            for batch in batches:
                model(**batch)
        return len(texts) / (time.process_time() - start)

    by_length = sorted(sentences, key=lambda text: len(tokenizer.tokenize(text)))
    rates = {
        "one sentence at a time": rate(sentences, 1),
        f"batches of {BATCH}": rate(sentences, BATCH),
        f"batches of {BATCH}, sorted by length": rate(by_length, BATCH),
    }
    print(json.dumps(rates))


if __name__ == "__main__":
    main()
