"""Fits the relation classifier, and writes relations.onnx and relations.json."""

import argparse
import json
from pathlib import Path

from common.onnx_export import export

from .model import LABELS, fit_in_stages, read_examples


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("examples", type=Path, help="the file that examples.ts wrote")
    options.add_argument("models", type=Path)
    arguments = options.parse_args()

    examples = read_examples(arguments.examples)
    model = fit_in_stages([example for example in examples if example.source in ("weak", "gold", "written")])

    vector, cues = model.inputs(examples[:1])
    export(model, {"vector": vector[0], "cues": cues[0]}, ["scores"], arguments.models / "relations.onnx")
    inventory = {"labels": LABELS, "cueCount": len(model.cues), "cues": model.cues}
    (arguments.models / "relations.json").write_text(json.dumps(inventory) + "\n")


if __name__ == "__main__":
    main()
