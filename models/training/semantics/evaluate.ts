// Scores the shipped weights, as the product decodes them. Usage: evaluate.ts DATA SPLIT [MODELS]
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { asSplit } from '../data/splits';
import { askAll, type Question } from './questions';

const [data = '', split, folder = 'models'] = process.argv.slice(2);
const { questions, argumentCounts } = await askAll(data, asSplit(split), new OnnxInference({ folder }));

const isRight = ({ answers, right }: Question): boolean => right.includes(answers[0]?.value ?? '');
const percent = (part: number, whole: number): string => (whole ? ((100 * part) / whole).toFixed(1) : '');

console.log('| Question | Asked | Right | Answers at 0.9 or more | Of those, right |\n|-|-|-|-|-|');
for (const name of [...new Set(questions.map((each) => each.name))].sort()) {
  const asked = questions.filter((each) => each.name === name);
  const sure = asked.filter(({ answers }) => (answers[0]?.probability ?? 0) >= 0.9);
  const figures = [
    percent(asked.filter(isRight).length, asked.length),
    percent(sure.length, asked.length),
    percent(sure.filter(isRight).length, sure.length),
  ];
  console.log(`| ${name} | ${asked.length} | ${figures.join(' | ')} |`);
}
console.log('\n| Numbered arguments of | Annotated | Precision | Recall | F1 |\n|-|-|-|-|-|');
for (const [upos, { right, found, annotated }] of argumentCounts) {
  const figures = [percent(right, found), percent(right, annotated), percent(2 * right, found + annotated)];
  console.log(`| ${upos} | ${annotated} | ${figures.join(' | ')} |`);
}
