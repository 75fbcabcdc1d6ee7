// Fits each head's temperature to the dev shares, in freshly exported models. Usage: calibrate.ts DATA [MODELS]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import type { SemanticLabels } from '../../../server/src/language/answers';
import { askAll, type Question } from './questions';

/** Scores are read at this temperature, so that the product leaves out next to no answer as negligible. */
const SOFT = 4;
const TEMPERATURES = Array.from({ length: 41 }, (_, step) => 1 + step / 20);
/** Dev has too few labels for these, or none by people, so they take the temperature of a like task. */
const BORROWED = { event: 'frame', predicate: 'frame', clauseRelation: 'entity' };

const [data = '', folder = 'models'] = process.argv.slice(2);
const inference = new OnnxInference({ folder });
const model = (await inference.metadata('semantics')) as SemanticLabels;
const tasks = [...Object.keys(model.labels), 'sense', 'antecedent'];
Object.assign(model.temperatures, Object.fromEntries(tasks.map((task) => [task, SOFT])));
const { questions } = await askAll(data, 'dev', inference);

/** The cost of the best answer's probability. What the answers leave over belongs to "none". */
function cost({ answers, right }: Question, temperature: number): number {
  const rest = 1 - answers.reduce((sum, { probability }) => sum + probability, 0);
  const weights = [...answers.map(({ probability }) => probability), Math.max(0, rest)].map(
    (each) => each ** (SOFT / temperature),
  );
  const best = weights[0]! / weights.reduce((sum, weight) => sum + weight);
  return -Math.log(1e-3 + (right.includes(answers[0]?.value ?? '') ? best : 1 - best));
}

function temperatureOf(task: string): number {
  const asked = questions.filter((question) => question.task === task && question.answers.length > 0);
  const costs = TEMPERATURES.map((temperature) => asked.reduce((sum, each) => sum + cost(each, temperature), 0));
  return TEMPERATURES[costs.indexOf(Math.min(...costs))]!;
}

const fitted = Object.fromEntries(
  [...new Set(questions.map(({ task }) => task))].map((task) => [task, temperatureOf(task)]),
);
const temperatures = {
  ...fitted,
  ...Object.fromEntries(Object.entries(BORROWED).map(([task, like]) => [task, fitted[like]])),
};
writeFileSync(join(folder, 'semantics.json'), `${JSON.stringify({ labels: model.labels, temperatures })}\n`);
console.log(temperatures);
