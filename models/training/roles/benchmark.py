"""Times `umr roles` beside the paper's two BERT-base passes, on one thread: python -m roles.benchmark FILE.amr"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

BERT = "dslim/bert-base-NER"
CLI = Path(__file__).parents[3] / "dist" / "cli.cjs"
SAMPLE = 60


def product_seconds(path: Path) -> float:
    """Processor time for the whole command, with start-up and model loading."""
    before = os.times()
    subprocess.run(["node", CLI, "roles", "--format", "json", path], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def bert_seconds(sentences: list[str]) -> float:
    """Processor time for the two passes alone."""
    torch.set_num_threads(1)
    tokenizer = AutoTokenizer.from_pretrained(BERT)
    model = AutoModelForTokenClassification.from_pretrained(BERT).eval()
    inputs = [tokenizer(sentence, return_tensors="pt") for sentence in sentences]
    with torch.inference_mode():
        model(**inputs[0])
        start = time.process_time()
        for sentence in inputs * 2:
            model(**sentence)
        return time.process_time() - start


def main(path: Path) -> None:
    sentences = re.findall(r"^# ::snt (.+)", path.read_text(), re.MULTILINE)
    sample = sentences[:: max(1, len(sentences) // SAMPLE)]
    product = len(sentences) / product_seconds(path)
    bert = len(sample) / bert_seconds(sample)
    print(f"umr roles: {product:.0f} sentences a second; two BERT-base passes: {bert:.1f}; {product / bert:.0f} times")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
