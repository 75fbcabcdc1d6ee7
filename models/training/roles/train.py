"""Runs every experiment, then fits the network to ship: python -m roles.train WORK_FOLDER"""

import json
import random
import sys
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import TypedDict

from common.onnx_export import export
from roles.dataset import Division, Row, by_manifest, paper_folds, read_rows, sentence_folds
from roles.network import fit, predict
from roles.paper import draw_by_rules, network_answers

SEEDS = range(3)


class Answer(TypedDict):
    row: int
    role: str
    probability: float | None


# By experiment, then by seed.
Results = dict[str, list[list[Answer]]]


def reproduce_paper(rows: list[Row], seed: int) -> dict[str, list[Answer]]:
    gold = [row for row in rows if row.origin == "paper"]
    silver = [row for row in rows if row.origin == "silver"]
    chance = random.Random(seed)
    results = {"rules": [Answer(row=row.index, role=draw_by_rules(row, chance), probability=None) for row in gold]}
    for data, pool in (("gold", gold), ("silver", gold + silver)):
        for model, with_rules in (("network", False), ("network with rules", True)):
            results[f"{model}, {data}"] = [
                Answer(row=row.index, role=role, probability=None)
                for fold in paper_folds(pool)
                for row, role in zip(fold.test, network_answers(fold.train, fold.test, with_rules, seed), strict=True)
            ]
    return results


def cross_validate(name: str, divisions: Iterable[Division], seed: int) -> dict[str, list[Answer]]:
    results: dict[str, list[Answer]] = {name: [], f"{name}, graph alone": []}
    for division in divisions:
        network, layout = fit(division.train, seed)
        for row in division.test:
            for answers, features in zip(results.values(), (row.features, row.graph_only), strict=True):
                probabilities = predict(network, layout, row, features)
                best = max(probabilities)
                answers.append(Answer(row=row.index, role=row.candidates[probabilities.index(best)], probability=best))
    return results


def run_experiments(rows: list[Row]) -> Results:
    division = by_manifest([row for row in rows if row.label])
    labelled = division.train
    results: Results = {}
    for seed in SEEDS:
        print(f"Seed {seed + 1} of {len(SEEDS)}", file=sys.stderr)
        found = {
            **reproduce_paper(rows, seed),
            **cross_validate("paper's folds", paper_folds([row for row in rows if row.label]), seed),
            **cross_validate("folds by sentence", sentence_folds(labelled, "paper"), seed),
            **cross_validate("UMR 3.0", sentence_folds(labelled, "release"), seed),
            **cross_validate("test share", [division], seed),
        }
        for name, answers in found.items():
            results.setdefault(name, []).append(answers)
    return results


def main(work: Path) -> None:
    rows = read_rows(work / "rows.json")
    (work / "results.json").write_text(json.dumps(run_experiments(rows)))
    network, layout = fit(by_manifest(rows).train, seed=0)
    export(
        network, {"features": layout.inputs([row.features for row in rows[:2]])}, ["scores"], work / "split-roles.onnx"
    )
    (work / "split-roles.json").write_text(json.dumps(asdict(layout), indent=2) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
