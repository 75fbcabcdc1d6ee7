import type { Inference } from '../../../server/src/language/inference';
import { parseWords } from '../../../server/src/language/parser';
import type { RolesetTable } from '../../../server/src/language/rolesets';
import type { Scored } from '../../../server/src/language/scored';
import type { Word } from '../../../server/src/language/word';
import { readUmr } from '../data/graphs';
import { readPropBank, type PropBankSentence } from '../data/propbank';
import type { Split } from '../data/splits';
import { readGum } from '../data/treebanks';
import type { Annotation } from './annotation';
import { fromGraph } from './from-graphs';
import { fromGum, labelledPredicate } from './from-treebanks';
import { formsOf, graphsOf, tokensOf } from './sources';

/** A decision of the network for which people's annotation has the answer. */
export interface Question {
  /** The corpus and what is asked, for the report. */
  readonly name: string;
  readonly task: string;
  readonly answers: readonly Scored[];
  readonly right: readonly string[];
}

export interface Counts {
  right: number;
  found: number;
  annotated: number;
}

const DIALOGUES = 12;
const NUMBERED = /^ARG\d/;
const CLASSES: Readonly<Record<string, string>> = { VERB: 'verbs', NOUN: 'nouns', ADJ: 'adjectives' };

const yesOrNo = (probability: number): Scored[] =>
  [
    { value: 'yes', probability },
    { value: 'no', probability: 1 - probability },
  ].sort((a, b) => b.probability - a.probability);

/** Where the product keeps the answer to each task that it asks of single words. */
const ANSWERS: Readonly<Record<string, (word: Word) => readonly Scored[] | undefined>> = {
  entity: (word) => word.entities,
  nameType: (word) => word.nameTypes,
  graphRole: (word) => word.graphRoles,
  aspect: (word) => word.event?.aspects,
  frame: ({ rolesetInGraph }) => (rolesetInGraph === undefined ? undefined : yesOrNo(rolesetInGraph)),
};

/** Model-labelled data takes no part. */
export async function askAll(
  data: string,
  split: Split,
  inference: Inference,
): Promise<{ questions: Question[]; argumentCounts: Map<string, Counts> }> {
  const table = (await inference.metadata('rolesets')) as RolesetTable;
  const parse = async (forms: readonly string[]): Promise<readonly Word[]> =>
    (await parseWords(inference, forms)).words;
  const questions: Question[] = [];
  const argumentCounts = new Map(Object.values(CLASSES).map((name) => [name, { right: 0, found: 0, annotated: 0 }]));
  for (const sentence of readPropBank(data, split)) {
    questions.push(...askPropBank(sentence, await parse(formsOf(sentence)), argumentCounts));
  }
  for (const sentence of readGum(data, split)) {
    const { words, labels, chains } = fromGum(sentence, { words: await parse(formsOf(sentence)), row: 0 }, new Map());
    questions.push(...askWords('GUM', words, { entity: labels.entity! }), ...askAntecedents(words, chains!));
  }
  const dialogues = split === 'test' ? unfittedDialogues(data) : [];
  for (const [corpus, graphs] of Object.entries({ Graphs: graphsOf(data, split), Dialogues: dialogues })) {
    for (const { graph, isManual } of graphs.filter(({ graph }) => graph.text)) {
      const words = await parse(tokensOf(graph));
      questions.push(...askGraph(corpus, fromGraph(graph, { words, row: 0 }, table, isManual)));
    }
  }
  return { questions, argumentCounts };
}

/**
 * The predicates are not given: one that is missed has a wrong sense, and its arguments count as missed.
 * The sense of a light verb is not asked, since graphs have none.
 */
function askPropBank(
  sentence: PropBankSentence,
  words: readonly Word[],
  counts: ReadonlyMap<string, Counts>,
): Question[] {
  return sentence.words.flatMap(({ index, upos }) => {
    const wordClass = CLASSES[upos];
    if (!wordClass) return [];
    const proposition = sentence.propositions.find(({ word }) => word === index);
    const roles = proposition ? labelledPredicate(proposition, sentence.words, true).roles : new Map<number, string>();
    const { predicate } = words[index]!;
    const found = predicate && predicate.probability >= 0.5 ? predicate.arguments : [];
    const numbered = found.filter((each) => NUMBERED.test(each.roles[0]!.value));
    const count = counts.get(wordClass)!;
    count.found += numbered.length;
    count.right += numbered.filter((each) => roles.get(each.word) === each.roles[0]!.value).length;
    count.annotated += [...roles.values()].filter((role) => NUMBERED.test(role)).length;
    if (!proposition || proposition.roleset.endsWith('-LV')) return [];
    return [
      {
        name: `EWT: sense of ${wordClass}`,
        task: 'sense',
        answers: predicate?.senses ?? [],
        right: [proposition.roleset],
      },
      ...found.map((each) => ({
        name: 'EWT: role',
        task: 'role',
        answers: each.roles,
        right: [roles.get(each.word) ?? 'none'],
      })),
    ];
  });
}

/** The network is fitted to none of these, so they show how its probabilities hold in a new corpus. */
function unfittedDialogues(data: string): ReturnType<typeof graphsOf> {
  return readUmr(data, 'train')
    .filter(({ genre }) => genre === 'blocks')
    .slice(0, DIALOGUES)
    .flatMap(({ sentences }) => sentences.map((graph) => ({ graph, isManual: false })));
}

function askGraph(corpus: string, { words, labels, predicates = [] }: Omit<Annotation, 'source'>): Question[] {
  const ofPredicates = predicates.flatMap(({ word: { predicate }, roleset, roles }) => {
    if (!predicate) return [];
    const known = predicate.arguments.filter(({ word }) => roles.has(word));
    return [
      { name: `${corpus}: sense`, task: 'sense', answers: predicate.senses, right: [roleset] },
      ...known.map((each) => ({
        name: `${corpus}: role`,
        task: 'role',
        answers: each.roles,
        right: [roles.get(each.word)!],
      })),
    ];
  });
  return [...askWords(corpus, words, labels), ...ofPredicates];
}

function askWords(corpus: string, words: readonly Word[], labels: Annotation['labels']): Question[] {
  return Object.entries(labels).flatMap(([task, labelled]) =>
    [...labelled].flatMap(([index, label]) => {
      const answers = ANSWERS[task]?.(words[index]!);
      return answers ? [{ name: `${corpus}: ${task}`, task, answers, right: [label] }] : [];
    }),
  );
}

/** Of the third-person pronouns that have an antecedent in their sentence, or are given one. */
function askAntecedents(words: readonly Word[], chains: ReadonlyMap<number, number>): Question[] {
  return words.flatMap(({ index, features, antecedents }) => {
    if (!antecedents || features.Person !== '3' || !chains.has(index)) return [];
    const right = [...chains].filter(([other, chain]) => other < index && chain === chains.get(index));
    if (right.length === 0 && (antecedents[0]?.probability ?? 0) < 0.5) return [];
    const answers = antecedents.map(({ value, probability }) => ({ value: String(value), probability }));
    return [{ name: 'GUM: antecedent', task: 'antecedent', answers, right: right.map(([other]) => String(other)) }];
  });
}
