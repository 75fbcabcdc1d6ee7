"""Lists the words that lean to "he" or "she" in the encoder's pretrained embeddings, such as first names."""

import json
import sys
from pathlib import Path

import numpy as np
import onnx

# In standard deviations over the vocabulary. Surnames lean to "he", so that side says less.
LEANINGS = {"Fem": (-np.inf, -2.0), "rather Fem": (-2.0, -1.3), "rather Masc": (0.9, 1.5), "mostly Masc": (1.5, np.inf)}


def main(models: Path, rules: Path) -> None:
    pieces: dict[str, int] = json.loads((models / "tokenizer.json").read_text())["model"]["vocab"]
    tensors = onnx.load(models / "parser.onnx").graph.initializer
    table = next(onnx.numpy_helper.to_array(each) for each in tensors if each.dims[:1] == [len(pieces)])
    vectors = table.astype(np.float32) - table.mean(0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    seeds: dict[str, list[str]] = json.loads((rules / "english-words.json").read_text())["genders"]
    he, she = (vectors[[pieces[word] for word in [pronoun, *seeds[pronoun]]]].mean(0) for pronoun in ("he", "she"))
    words = [word for word in pieces if word.isascii() and word.isalpha() and len(word) > 1]
    scores = vectors[[pieces[word] for word in words]] @ (he - she)
    scores = (scores - scores.mean()) / scores.std()
    lists = {
        name: [word for word, score in zip(words, scores, strict=True) if low < score <= high]
        for name, (low, high) in LEANINGS.items()
    }
    (models / "genders.json").write_text(json.dumps(lists, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
