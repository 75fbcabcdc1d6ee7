"""Repeats the comparison of training regimes in Yamamoto et al. (2021), on GUM's held-out documents."""

import argparse
from pathlib import Path

from sklearn.metrics import f1_score

from .model import LABELS, Classifier, Penalties, fit_in_stages, read_examples

PAPER_LABELS = LABELS[:4]


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("examples", type=Path, help="the file that examples.ts wrote")
    examples = [
        example
        for example in read_examples(options.parse_args().examples)
        if example.label in PAPER_LABELS and example.construction != "participle"
    ]
    gold, weak, written = ([e for e in examples if e.source == source] for source in ("gold", "weak", "written"))
    held_out = [example for example in examples if example.source in ("dev", "test")]
    print(f"{len(gold)} gold, {len(weak)} weak, {len(written)} written, {len(held_out)} held out")

    blank = Classifier(gold + weak + written)
    after_weak = blank.fitted(weak, Penalties())
    models = {
        "gold only": blank.fitted(gold, Penalties()),
        "weak only": after_weak,
        "mixed": blank.fitted(gold + weak, Penalties()),
        "weak, then gold": after_weak.fitted(gold, Penalties()),
        "unambiguous, then ambiguous and written": fit_in_stages(weak + gold + written),
    }
    labels = [example.label for example in held_out]
    restrictions = [[PAPER_LABELS] * len(held_out), [example.senses for example in held_out]]
    print("| Training | Macro F1 | Micro F1 | Macro F1, restricted | Micro F1, restricted |")
    for name, model in models.items():
        figures = [
            f1_score(labels, model.predict(held_out, allowed), labels=PAPER_LABELS, average=average)
            for allowed in restrictions
            for average in ("macro", "micro")
        ]
        print(f"| {name} | {' | '.join(f'{figure:.3f}' for figure in figures)} |")


if __name__ == "__main__":
    main()
