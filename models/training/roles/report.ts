import { accuracy, deviation, f1, labelsOf, macroF1, mean, support, weightedF1, type Outcome } from './metrics';
import type { Row } from './rows';

export interface Answer {
  readonly row: number;
  readonly role: string;
  readonly probability: number | null;
}

/** By experiment, then by seed. */
export type Results = Record<string, Answer[][]>;
type Runs = (experiment: string) => Outcome[][];

const SHIPPED = "paper's folds";
const TEST_SETS = [SHIPPED, 'folds by sentence', 'UMR 3.0', 'test share'];
const CONFIDENT = 0.9;

/** F1 in Tables 3 and 4 of Post et al. (2024), in the order of `PAPER_MODELS`. */
const PAPER_MODELS = [
  'rules',
  'network, gold',
  'network with rules, gold',
  'network, silver',
  'network with rules, silver',
];
const PUBLISHED: Readonly<Record<string, readonly number[]>> = {
  ':condition': [1, 1, 1, 1, 1],
  ':mod': [0.956, 0.838, 0.966, 0.958, 0.948],
  ':part': [0.775, 0.622, 0.778, 0.652, 0.775],
  ':goal': [0.95, 0.894, 0.873, 0.894, 0.949],
  ':other-role': [0, 0.118, 0.5, 0, 0.333],
  ':group': [0.913, 0.724, 0.815, 0.607, 0.936],
  ':reason': [0.653, 0, 0.407, 0, 0.6],
  ':source': [0.689, 0.61, 0.802, 0.754, 0.685],
  ':Cause-of': [0, 0.24, 0.857, 0.114, 0],
  ':Material-of': [0, 0, 0, 0, 0],
  ':cause': [0.737, 0.637, 0.743, 0.64, 0.758],
  ':material': [0.552, 0.419, 0.582, 0.182, 0.645],
  ':recipient': [0.84, 0, 0.222, 0, 0.846],
  ':start': [0.265, 0.379, 0.351, 0.207, 0.212],
  macro: [0.595, 0.463, 0.635, 0.429, 0.621],
  weighted: [0.761, 0.603, 0.738, 0.589, 0.767],
};

/** The results as Markdown tables. */
export function report(rows: readonly Row[], results: Results): string {
  const outcomeOf = (answer: Answer): Outcome => ({ ...answer, gold: rows[answer.row]?.label ?? '' });
  const runs: Runs = (experiment) => (results[experiment] ?? []).map((answers) => answers.map(outcomeOf));
  const baselines = (name: string): Row[] => (results[name]?.[0] ?? []).flatMap((answer) => rows[answer.row] ?? []);
  return [
    "F1 on the paper's folds, with the published figure in brackets",
    comparison(runs),
    'The shipped network: mean and standard deviation over seeds',
    summary(runs),
    'Accuracy beside simpler ways to answer',
    table(
      ['Test set', 'Commonest role of the split', 'No model', 'Network, graph alone', 'Network'],
      TEST_SETS.map((name) => [
        name,
        commonestShare(baselines(name)).toFixed(3),
        mean(baselines(name).map((row) => Number(fallbackRole(row) === row.label))).toFixed(3),
        mean(runs(`${name}, graph alone`).map(accuracy)).toFixed(3),
        mean(runs(name).map(accuracy)).toFixed(3),
      ]),
    ),
    "Confusion on the paper's folds, first seed: labels down, answers across",
    confusion(runs(SHIPPED)[0] ?? []),
  ].join('\n\n');
}

function comparison(runs: Runs): string {
  const score = (experiment: string, label: string): string => {
    const measure = { macro: macroF1, weighted: weightedF1 }[label] ?? ((outcomes: Outcome[]) => f1(outcomes, label));
    return mean(runs(experiment).map(measure)).toFixed(3);
  };
  const lines = Object.entries(PUBLISHED).map(([label, published]) => [
    label,
    String(support(runs(SHIPPED)[0] ?? [], label) || ''),
    ...PAPER_MODELS.map((model, index) => `${score(model, label)} (${published[index]?.toFixed(3)})`),
    score(SHIPPED, label),
  ]);
  return table(['Label', 'Rows', ...PAPER_MODELS, 'shipped'], lines);
}

function summary(runs: Runs): string {
  const confident = (outcomes: Outcome[]): Outcome[] => outcomes.filter((one) => (one.probability ?? 0) >= CONFIDENT);
  const uninverted = (outcomes: Outcome[]): Outcome[] =>
    outcomes.map((one) => ({ ...one, gold: one.gold.toLowerCase().replace(/-of$/, '') }));
  const lines = TEST_SETS.map((name) => {
    const spread = (measure: (outcomes: Outcome[]) => number, digits = 3): string => {
      const values = runs(name).map(measure);
      return `${mean(values).toFixed(digits)} ± ${deviation(values).toFixed(digits)}`;
    };
    return [
      name,
      String(runs(name)[0]?.length),
      spread(weightedF1),
      spread(macroF1),
      spread((outcomes) => macroF1(uninverted(outcomes))),
      spread((outcomes) => confident(outcomes).length, 0),
      spread((outcomes) => accuracy(confident(outcomes))),
    ];
  });
  const measures = [
    'Weighted F1',
    'Macro F1',
    'Macro F1, inverses merged',
    `Answers at ${CONFIDENT} or more`,
    'Of those, right',
  ];
  return table(['Test set', 'Roles', ...measures], lines);
}

function confusion(outcomes: readonly Outcome[]): string {
  const answered = [...new Set(outcomes.map(({ role }) => role))].sort();
  const count = (gold: string, role: string): number =>
    support(
      outcomes.filter((one) => one.role === role),
      gold,
    );
  const lines = labelsOf(outcomes).map((gold) => [gold, ...answered.map((role) => String(count(gold, role) || ''))]);
  return table(['', ...answered], lines);
}

function commonestShare(rows: readonly Row[]): number {
  const best = new Map<string, number>();
  for (const { split, label } of rows) {
    const count = rows.filter((row) => row.split === split && row.label === label).length;
    best.set(split, Math.max(best.get(split) ?? 0, count));
  }
  return [...best.values()].reduce((sum, count) => sum + count, 0) / rows.length;
}

function fallbackRole({ candidates, fallback }: Row): string | undefined {
  return candidates[fallback.indexOf(Math.max(...fallback))];
}

function table(header: readonly string[], lines: readonly (readonly string[])[]): string {
  const widths = header.map((title, column) =>
    Math.max(title.length, ...lines.map((line) => line[column]?.length ?? 0)),
  );
  const print = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  return [header, widths.map((width) => '-'.repeat(width)), ...lines].map(print).join('\n');
}
