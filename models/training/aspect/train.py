"""Fits the classifiers that say how far annotators follow the guidelines' steps, for events and for aspect."""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

Example = dict[str, Any]

INVERSE_PENALTY = 0.25
FEWEST_EXAMPLES = 15
# A copy of each example without its parse teaches the model to answer from the graph alone.
VIEWS = {"features": 1.0, "unparsed": 0.2}


def fit(examples: list[Example], task: str) -> dict[str, Any]:
    counts = Counter(example[task] for example in examples)
    labelled = [each for each in examples if each[task] and counts[each[task]] >= FEWEST_EXAMPLES]
    vectorizer = DictVectorizer()
    model = LogisticRegression(C=INVERSE_PENALTY, fit_intercept=False, max_iter=1000)
    model.fit(
        vectorizer.fit_transform([each[view] for view in VIEWS for each in labelled]),
        [each[task] for each in labelled] * len(VIEWS),
        sample_weight=[weight for weight in VIEWS.values() for _ in labelled],
    )
    # With two labels, scikit-learn keeps the weights of the second alone.
    unlisted = [0.0] * (len(model.classes_) - len(model.coef_))
    weights = {
        name: unlisted + [round(float(each), 2) for each in column]
        for name, column in zip(vectorizer.feature_names_, model.coef_.T, strict=True)
    }
    return {"labels": list(model.classes_), "weights": weights}


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("examples", type=Path)
    options.add_argument("out", type=Path)
    arguments = options.parse_args()
    examples = json.loads(arguments.examples.read_text())
    model = {task: fit(examples, task) for task in ("event", "aspect")}
    arguments.out.write_text(json.dumps(model, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
