import { batchesOf } from './batches';
import { readAttributes } from './conllu';
import { mendVerbGroups } from './english/verb-groups';
import { outputRows, type Inference, type Tensors } from './inference';
import { lemmatize, type Lexicon } from './lemmatizer';
import { argmax } from './numbers';
import { bestTree } from './spanning-tree';
import { ROOT, type Word } from './word';

/** models/parser.json */
export type ParserLabels = Record<'relation' | 'tag' | 'features' | 'lemma', readonly string[]>;

export interface Dependencies {
  readonly words: readonly Word[];
  /** Each word as the parser sees it. */
  readonly vectors: readonly Float32Array[];
}

/** The tags, lemmas and tree of one sentence. */
export async function parseDependencies(
  inference: Inference,
  forms: readonly string[],
  inputs: Tensors,
): Promise<Dependencies> {
  const labels = (await inference.metadata('parser')) as ParserLabels;
  const lexicon = (await inference.metadata('lemmas')) as Lexicon;
  const outputs = await batchesOf(inference).run('parser', inputs);
  const rows = (name: string): Float32Array[] => outputRows(outputs, name, forms.length);
  const best = (task: keyof ParserLabels): string[] => rows(task).map((row) => labels[task][argmax(row)] ?? '');
  const [tags, features] = [best('tag'), best('features')];
  const [lemmas, relations] = [rows('lemma'), rows('relations')];
  const arcs = rows('arcs').map((row) => row.subarray(0, forms.length + 1));

  const words = bestTree(arcs).map((head, index): Word => {
    const [upos = 'X', xpos = 'XX'] = tags[index]?.split(' ') ?? [];
    return {
      index,
      form: forms[index] ?? '',
      lemma: lemmatize(
        { form: forms[index]?.normalize() ?? '', upos, xpos },
        lemmas[index] ?? new Float32Array(),
        labels.lemma,
        lexicon,
      ),
      upos,
      xpos,
      features: readAttributes(features[index] ?? ''),
      head,
      relation: head === ROOT ? 'root' : (labels.relation[relations[index]?.[head + 1] ?? 0] ?? 'dep'),
    };
  });
  mendVerbGroups(words, lexicon);
  return { words, vectors: rows('vectors') };
}
