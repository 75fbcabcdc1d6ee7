import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document } from '../../../server/src/document/document';
import { tripleOf } from '../../../server/src/graph/relations';
import type { Sentence } from '../../../server/src/graph/sentence';
import type { Triple } from '../../../server/src/graph/triples';
import { newDocuments } from '../../../server/src/import';
import { ENGLISH } from '../../../server/src/language/identify';
import type { Inference } from '../../../server/src/language/inference';
import { draftDocumentGraphs } from '../../../server/src/pipelines/document-graph';
import { draftDocument } from '../../../server/src/pipelines/draft';
import { wordsOfMention } from '../../../server/src/predict/discourse/mentions';
import { applyEdits, remove } from '../../../server/src/text/edits';

const CACHE = '.cache/drafts';

/** A text with all that `umr draft` gives it. */
export interface DraftedText {
  readonly sentences: readonly Sentence[];
  readonly triples: readonly Triple[];
  /** Each variable's sentence and words, counted from 0. */
  readonly places: ReadonlyMap<string, { readonly sentence: number; readonly words: readonly number[] }>;
}

/** The sentence graphs are kept on disk under the text's name. Delete them when the drafter changes. */
export async function draftGraphs(
  name: string,
  words: readonly (readonly string[])[],
  inference: Inference,
): Promise<Document> {
  const [path, context] = [join(CACHE, `${name}.umr`), { inference, language: ENGLISH, dialect: 'umr' } as const];
  if (!existsSync(path)) {
    const lines = words.map((sentence) => sentence.join(' ')).join('\n');
    const [made] = await newDocuments(lines, { tokenized: true, joined: true, language: ENGLISH });
    const empty = new Document(made!.text, 'umr');
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(path, empty.textWith((await draftDocument(empty, context)).graphs));
  }
  return new Document(readFileSync(path, 'utf8'), 'umr');
}

export async function draftText(
  name: string,
  words: readonly (readonly string[])[],
  inference: Inference,
): Promise<DraftedText> {
  const [document, context] = [await draftGraphs(name, words, inference), { inference, language: ENGLISH }];
  const { blocks } = new Document(document.textWith(await draftDocumentGraphs(document, context)), 'umr');
  const sentences = blocks.map(({ sentence }) => sentence).filter(({ isSentence }) => isSentence);
  if (sentences.length !== words.length) throw new Error(`The sentences of ${name} were cut differently.`);
  const places = sentences.flatMap((sentence, at) =>
    sentence.nodes.map((node) => [node.variable, { sentence: at, words: wordsOfMention(sentence, node) }] as const),
  );
  return { sentences, triples: sentences.flatMap(({ relations }) => relations.map(tripleOf)), places: new Map(places) };
}

export function withoutRelations({ blocks }: Document): Document {
  const texts = blocks.map(({ text, sentence: { syntax } }) =>
    applyEdits(text, syntax.document ? [remove(syntax.document)] : []),
  );
  return new Document(texts.join(''), 'umr');
}
