// Readers of the model-labelled files in this folder. They point into training documents, and are never scored on.
import { readFileSync } from 'node:fs';
import { tokenize } from '../../../server/src/language/tokenizer';
import { readSituations } from '../data/sitent';
import { readTable } from '../data/tables';
import { readEwtDocuments, readGumDocuments } from '../data/treebanks';
import { readWikinews } from '../data/wikinews';

export interface LabelledSentence {
  readonly forms: readonly string[];
  /** By the index of a word. */
  readonly labels: ReadonlyMap<number, string>;
}

export interface ModelLabels {
  /** Every event of each sentence, with its aspect. */
  readonly events: readonly LabelledSentence[];
  /** Clauses with "as", "since", "when" or "while", labelled at their heads. */
  readonly clauseRelations: readonly LabelledSentence[];
  /** The heads of names in news, with AMR's types. */
  readonly names: readonly LabelledSentence[];
}

type Place = 'document' | 'sentence';

export function readModelLabels(data: string): ModelLabels {
  const documents = trainingDocuments(data);
  const formsAt = (row: Record<Place, string>): readonly string[] =>
    documents.get(row.document)![Number(row.sentence)]!;
  const byWord = (name: string): LabelledSentence[] => {
    const sentences = new Map<readonly string[], Map<number, string>>();
    for (const row of table<Place | 'word' | 'label'>(name)) {
      const labels = sentences.get(formsAt(row)) ?? new Map<number, string>();
      sentences.set(formsAt(row), labels.set(Number(row.word), row.label));
    }
    return Array.from(sentences, ([forms, labels]) => ({ forms, labels }));
  };
  const events = table<Place | 'events'>('events.tsv').map((row) => ({
    forms: formsAt(row),
    labels: new Map(Array.from(row.events.matchAll(/(\d+):(\w+)/g), ([, word, aspect]) => [Number(word), aspect!])),
  }));
  return { events, clauseRelations: byWord('clause-relations.tsv'), names: byWord('names.tsv') };
}

/** Model-written sentences, each with the relation of its one ambiguous link. */
export function readWrittenLinks(): { forms: string[]; relation: string }[] {
  const sections = readFileSync(new URL('written-links.txt', import.meta.url), 'utf8').split(/\r?\n\r?\n/);
  return sections
    .map((section) => section.trim().split(/\r?\n/))
    .flatMap(([heading = '', ...sentences]) =>
      sentences.map((sentence) => ({
        forms: tokenize(sentence).map(({ text }) => text),
        relation: /: (\w+)\]$/.exec(heading)?.[1] ?? '',
      })),
    );
}

/** AMR's type of named entity for the Wikipedia pages that GUM links to. */
export function readPageTypes(): Map<string, string> {
  return new Map(table<'page' | 'type'>('pages.tsv').map(({ page, type }) => [page, type]));
}

/** What frequent words of news add to an AMR, by the key of the drafter's counts. */
export function readWordFragments(): Map<string, string> {
  const rows = table<'word' | 'part of speech' | 'fragment'>('concepts.tsv');
  return new Map(rows.map((row) => [`${row.word} ${row['part of speech']}`, row.fragment]));
}

function table<Column extends string>(name: string): Record<Column, string>[] {
  return readTable<Column>(new URL(name, import.meta.url), '\t');
}

/** The words of each sentence, by document. */
function trainingDocuments(data: string): Map<string, readonly (readonly string[])[]> {
  const documents = new Map(readWikinews(data, 'train').map(({ name, sentences }) => [name, sentences]));
  for (const { name, sentences } of [...readEwtDocuments(data, 'train'), ...readGumDocuments(data, 'train')]) {
    documents.set(
      name,
      sentences.map(({ words }) => words.map(({ form }) => form)),
    );
  }
  for (const { document, forms } of readSituations(data, 'train')) {
    documents.set(document, [...(documents.get(document) ?? []), forms]);
  }
  return documents;
}
