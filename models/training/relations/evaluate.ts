// Scores the product's links, from raw text, on GUM. Usage: evaluate.ts DATA SPLIT
import { linksOf, type ReportedLink as Link } from '../../../server/src/cli/skeleton-reports';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import type { TreebankSentence } from '../../../server/src/language/conllu';
import { TextRefused } from '../../../server/src/language/parser';
import { asSplit } from '../data/splits';
import { readGum } from '../data/treebanks';
import { markedLinks, type GoldLink } from './gum-links';

const RELATIONS = ['cause', 'condition', 'concession', 'time'];
const AMBIGUOUS = ['as', 'since', 'when', 'while'];

interface Outcome {
  readonly gold: GoldLink;
  /** Undefined where no link was found at the subordinator. */
  readonly relation: string | undefined;
  readonly hasBothPredicates: boolean;
}

const [data = '', split] = process.argv.slice(2);
const inference = new OnnxInference({ folder: 'models' });

async function outcomesOf(sentence: TreebankSentence): Promise<Outcome[]> {
  const golds = markedLinks(sentence);
  if (!golds.length) return [];
  const text = sentence.metadata.text ?? '';
  let end = 0;
  const starts = sentence.words.map(({ form }) => {
    const start = text.indexOf(form, end);
    if (start >= 0) end = start + form.length;
    return start;
  });
  const links = await linksOf({ text }, { inference, language: 'en', dialect: 'amr' }).catch(
    (error: unknown): Link[] => {
      if (error instanceof TextRefused) return [];
      throw error;
    },
  );
  return golds.map((gold) => {
    const marker = starts[gold.marker] ?? -1;
    const link = links.find(
      ({ subordinator }) => subordinator && subordinator.start <= marker && marker < subordinator.end,
    );
    const hasBothPredicates =
      link?.matrix.start === starts[gold.matrix] && link?.subordinate.start === starts[gold.subordinate];
    if (process.env.SHOW_ERRORS && split !== 'test' && !(hasBothPredicates && link?.relation === gold.relation)) {
      const [matrix, subordinate] = [gold.matrix, gold.subordinate].map((index) => sentence.words[index]?.form);
      console.log(
        `${text}\n  ${gold.subordinator} ${gold.relation} ${matrix} ${subordinate} / ${link?.construction} ${link?.relation} ${link?.matrix.text} ${link?.subordinate.text}`,
      );
    }
    return { gold, relation: link?.relation, hasBothPredicates };
  });
}

function f1(outcomes: readonly Outcome[], label: string): number {
  const found = outcomes.filter(({ relation }) => relation === label);
  const right = found.filter(({ gold }) => gold.relation === label).length;
  return (2 * right) / (found.length + outcomes.filter(({ gold }) => gold.relation === label).length);
}

const training = readGum(data, 'train').flatMap(markedLinks);
function commonestSense(word: string): string | undefined {
  const count = (label: string): number =>
    training.filter(({ subordinator, relation }) => subordinator === word && relation === label).length;
  return RELATIONS.toSorted((a, b) => count(b) - count(a))[0];
}

const outcomes: Outcome[] = [];
for (const sentence of readGum(data, asSplit(split))) outcomes.push(...(await outcomesOf(sentence)));
const isRight = ({ gold, relation }: Outcome): boolean => relation === gold.relation;
const ambiguous = outcomes.filter(({ gold }) => AMBIGUOUS.includes(gold.subordinator));
const found = ambiguous.filter(({ relation }) => relation);
const errors = (among: readonly Outcome[]): object => ({
  links: among.length,
  errors: among.filter((outcome) => !isRight(outcome)).length,
  'errors of the commonest sense': among.filter(({ gold }) => gold.relation !== commonestSense(gold.subordinator))
    .length,
});

console.log({
  links: outcomes.length,
  'wholly right': outcomes.filter((outcome) => isRight(outcome) && outcome.hasBothPredicates).length / outcomes.length,
  'macro F1': RELATIONS.reduce((sum, label) => sum + f1(outcomes, label), 0) / RELATIONS.length,
  'as, since, when, while': errors(ambiguous),
  'the same, where a link was found': errors(found),
});
