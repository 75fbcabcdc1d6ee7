"""Fits the event, aspect and modal strength classifiers, and cross-validates them by text."""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

Example = dict[str, Any]
Classifier = dict[str, Any]

INVERSE_PENALTY = {"event": 0.1, "aspect": 0.04, "strength": 0.1}
FEWEST_EXAMPLES = 15
# A copy of each example without its parse teaches the model to answer from the graph alone.
UNPARSED_WEIGHT = 0.2
# The steps' answers are scaled up, so that the penalty lets the model lean on them.
STEP_SCALE = 10.0
OTHER_FOLDS = 5


def scale(feature: str, task: str) -> float:
    return STEP_SCALE if feature.startswith(f"step-{task}=") else 1.0


def fit(examples: list[Example], task: str) -> Classifier:
    counts = Counter(example["labels"][task] for example in examples)
    labelled = [each for each in examples if each["labels"][task] and counts[each["labels"][task]] >= FEWEST_EXAMPLES]
    labelled = [each for each in labelled if task != "aspect" or each["teachesAspect"]]
    rows = [{name: scale(name, task) for name in each[view]} for view in ("features", "unparsed") for each in labelled]
    vectorizer = DictVectorizer()
    model = LogisticRegression(C=INVERSE_PENALTY[task], fit_intercept=False, max_iter=1000)
    model.fit(
        vectorizer.fit_transform(rows),
        [each["labels"][task] for each in labelled] * 2,
        sample_weight=[share * each["weight"] for share in (1.0, UNPARSED_WEIGHT) for each in labelled],
    )
    weights = {}
    for name, column in zip(vectorizer.feature_names_, model.coef_.T, strict=True):
        # With two labels, scikit-learn keeps the weights of the second alone.
        row = [0.0] * (len(model.classes_) - len(column)) + [
            round(float(each) * scale(name, task), 2) for each in column
        ]
        if any(abs(each) >= 0.02 for each in row):
            weights[name] = row
    return {"labels": list(model.classes_), "weights": weights}


def predict(classifier: Classifier, features: list[str]) -> str:
    rows = [classifier["weights"][name] for name in features if name in classifier["weights"]]
    scores = [sum(column) for column in zip(*rows, strict=True)]
    return str(classifier["labels"][scores.index(max(scores))])


def write_model(examples: list[Example], frames: dict[str, str], path: Path) -> dict[str, Any]:
    model: dict[str, Any] = {task: fit(examples, task) for task in INVERSE_PENALTY}
    used = {name for classifier in model.values() for name in classifier["weights"]}
    model["frames"] = {
        concept: " ".join(each for each in classes.split() if f"frame={each}" in used)
        for concept, classes in frames.items()
    }
    path.write_text(json.dumps(model, separators=(",", ":")) + "\n")
    return model


def cross_validate(examples: list[Example], frames: dict[str, str], folder: Path) -> None:
    """Each manual text is a fold, and so is the Little Prince. The folds' weights are kept for evaluate.ts."""
    texts = sorted({example["text"] for example in examples})

    def fold_of(example: Example) -> str:
        text = str(example["text"])
        if example["isManual"] or text.startswith(("prince", "guidelines")):
            return text.split("-")[0]
        return f"other-{texts.index(text) % OTHER_FOLDS}"

    right: Counter[tuple[str, str, str]] = Counter()
    total: Counter[tuple[str, str]] = Counter()
    for fold in sorted({fold_of(example) for example in examples} - {"guidelines"}):
        model = write_model([each for each in examples if fold_of(each) != fold], frames, folder / f"{fold}.json")
        for example in (each for each in examples if fold_of(each) == fold):
            for task, label in example["labels"].items():
                for group in ("all", fold.split("-")[0]) if label else ():
                    total[task, group] += 1
                    right[task, group, "steps"] += example["steps"][task] == label
                    right[task, group, "unparsed"] += predict(model[task], example["unparsed"]) == label
                    right[task, group, "model"] += predict(model[task], example["features"]) == label
    for (task, group), count in sorted(total.items()):
        shares = [f"{way} {100 * right[task, group, way] / count:.1f}" for way in ("steps", "unparsed", "model")]
        print(f"{task:9}{group:10}{count:5}  " + "  ".join(shares))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--folds", type=Path, help="a folder for the weights of each fold")
    arguments = parser.parse_args()
    data = json.loads(arguments.examples.read_text())
    write_model([each for each in data["examples"] if not each["isHeldOut"]], data["frames"], arguments.out)
    if arguments.folds:
        arguments.folds.mkdir(parents=True, exist_ok=True)
        cross_validate(data["examples"], data["frames"], arguments.folds)


if __name__ == "__main__":
    main()
