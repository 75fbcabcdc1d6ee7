import type { Sentence } from '../../../server/src/graph/sentence';
import type { RolesetTable } from '../../../server/src/language/rolesets';
import { tokenize } from '../../../server/src/language/tokenizer';
import type { Word } from '../../../server/src/language/word';
import type { Roleset } from '../data/frames';
import { readAmr, readUmr } from '../data/graphs';
import { readGuidelineExamples } from '../data/guidelines';
import { readPropBank } from '../data/propbank';
import { readSituations } from '../data/sitent';
import type { Split } from '../data/splits';
import { readEwt, readGum } from '../data/treebanks';
import { readPageTypes } from '../labels/read';
import type { Annotation } from './annotation';
import { fromGraph } from './from-graphs';
import { annotateFromLabels } from './from-labels';
import { fromGum, fromPropBank, labelledPredicate } from './from-treebanks';
import type { ParseStore, StoredParse } from './parses';

const MOST_WORDS = 70;
/** Their sentences have few labels each, so long ones are poor value. */
const MOST_WORDS_IF_SPARSE = { frames: 45, situations: 30 };
/** Sentences that share a run of this many words are taken to be the same. */
const QUOTED_WORDS = 7;

export async function annotateCorpora(
  data: string,
  split: Split,
  store: ParseStore,
  table: RolesetTable,
): Promise<Annotation[]> {
  const annotations: Annotation[] = [];
  const add = async (
    source: string,
    forms: readonly string[],
    annotate: (parse: StoredParse) => Omit<Annotation, 'source'>,
  ): Promise<void> => {
    if (forms.length > 0 && forms.length <= MOST_WORDS)
      annotations.push({ source, ...annotate(await store.parse(forms)) });
  };
  for (const sentence of readPropBank(data, split)) {
    await add('propbank', formsOf(sentence), (parse) => fromPropBank(sentence, parse));
  }
  const pageTypes = readPageTypes();
  for (const sentence of readGum(data, split)) {
    await add('gum', formsOf(sentence), (parse) => fromGum(sentence, parse, pageTypes));
  }
  for (const { graph, isManual } of graphsOf(data, split)) {
    await add('graphs', tokensOf(graph), (parse) => fromGraph(graph, parse, table, isManual));
  }
  for (const { forms, clauses } of readSituations(data, split)) {
    if (forms.length > MOST_WORDS_IF_SPARSE.situations) continue;
    const situation = new Map([...clauses].map(([verb, label]) => [verb, label.join(' ')]));
    await add('situations', forms, (parse) => ({ ...parse, labels: { situation } }));
  }
  return split === 'train' ? [...annotations, ...(await annotateFromLabels(data, store))] : annotations;
}

/** The examples of the frame files, except those that quote a dev or test sentence. */
export async function annotateDictionary(
  data: string,
  rolesets: readonly Roleset[],
  store: ParseStore,
): Promise<Annotation[]> {
  const heldOut = (['dev', 'test'] as const).flatMap((split) => [
    ...[...readEwt(data, split), ...readGum(data, split)].map(formsOf),
    ...graphsOf(data, split).map(({ graph }) => tokensOf(graph)),
  ]);
  const quoted = new Set(heldOut.flatMap(runsOf));
  const annotations: Annotation[] = [];
  for (const example of rolesets.flatMap(({ examples }) => examples)) {
    if (example.forms.length > MOST_WORDS_IF_SPARSE.frames || runsOf(example.forms).some((run) => quoted.has(run)))
      continue;
    const parse = await store.parse(example.forms);
    annotations.push({
      ...parse,
      source: 'frames',
      labels: {},
      predicates: [labelledPredicate(example, parse.words, false)],
    });
  }
  return annotations;
}

/** A text that has UMR is taken in that form alone. */
export function graphsOf(data: string, split: Split): { graph: Sentence; isManual: boolean }[] {
  const texts = [
    ...readUmr(data, split).filter(({ genre }) => genre !== 'blocks'),
    ...readAmr(data, split).filter(({ genre }) => genre === 'science' || genre === 'questions'),
    ...(split === 'train' ? [{ isManual: true, sentences: readGuidelineExamples(data) }] : []),
  ];
  return texts.flatMap(({ sentences, isManual }) => sentences.map((graph) => ({ graph, isManual })));
}

export function tokensOf(graph: Sentence): string[] {
  return tokenize(graph.text ?? '').map(({ text }) => text);
}

export function formsOf({ words }: { readonly words: readonly Word[] }): string[] {
  return words.map(({ form }) => form);
}

function runsOf(forms: readonly string[]): string[] {
  const words = forms.filter((form) => /\w/.test(form)).map((form) => form.toLowerCase());
  const starts = Math.max(1, words.length - QUOTED_WORDS + 1);
  return Array.from({ length: starts }, (_, at) => words.slice(at, at + QUOTED_WORDS).join(' '));
}
