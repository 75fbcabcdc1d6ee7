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
  const outputs = await inference.run('parser', inputs);
  const best = (task: keyof ParserLabels): string[] =>
    outputRows(outputs, task).map((row) => labels[task][argmax(row)] ?? '');
  const [tags, features] = [best('tag'), best('features')];
  const [lemmas, relations] = [outputRows(outputs, 'lemma'), outputRows(outputs, 'relations')];

  const words = bestTree(outputRows(outputs, 'arcs')).map((head, index): Word => {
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
  return { words, vectors: outputRows(outputs, 'vectors') };
}
