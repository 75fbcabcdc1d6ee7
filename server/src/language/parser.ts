import { readAttributes } from './conllu';
import { encoderInputs, WINDOW_PIECES } from './encoder';
import { outputRows, type Inference } from './inference';
import { lemmatize, type Lexicon } from './lemmatizer';
import { argmax } from './numbers';
import { sentenceStarts } from './sentences';
import { bestTree } from './spanning-tree';
import { ROOT, type Word } from './word';

export const MAX_SENTENCE_WORDS = 250;

export interface Parse {
  readonly words: readonly Word[];
  /** Each word in its context, as the parser's encoder sees it. Small classifiers read these. */
  readonly vectors: readonly Float32Array[];
}

/** The text cannot be analysed, for a reason that the message gives in a user's words. */
export class TextRefused extends Error {
  override readonly name = 'TextRefused';

  constructor(
    readonly reason: 'empty' | 'too-long' | 'not-english',
    message: string,
  ) {
    super(message);
  }
}

type Labels = Record<'relation' | 'tag' | 'features' | 'lemma' | 'entity', readonly string[]>;

/** Tags, lemmatises and parses the words of one or more sentences. Each sentence has one root. */
export async function parseWords(inference: Inference, forms: readonly string[]): Promise<Parse> {
  const words: Word[] = [];
  const vectors: Float32Array[] = [];
  const starts = forms.length > 0 ? sentenceStarts(forms) : [];
  for (const [at, start] of starts.entries()) {
    const sentence = await parseSentence(inference, forms.slice(start, starts[at + 1]));
    for (const word of sentence.words) {
      words.push({ ...word, index: start + word.index, head: word.head === ROOT ? ROOT : start + word.head });
    }
    vectors.push(...sentence.vectors);
  }
  return { words, vectors };
}

/** CoNLL-U has one root for each line of text, so later sentences hang from the first, as they do in the treebanks. */
export function asOneTree(words: readonly Word[]): Word[] {
  const top = words.findIndex((word) => word.head === ROOT);
  return words.map((word) =>
    word.head === ROOT && word.index > top ? { ...word, head: top, relation: 'parataxis' } : word,
  );
}

async function parseSentence(inference: Inference, written: readonly string[]): Promise<Parse> {
  if (written.length > MAX_SENTENCE_WORDS) throw tooLong(`${written.length} words; the limit is ${MAX_SENTENCE_WORDS}`);
  const forms = written.map((form) => form.normalize());
  const pieces = await inference.pieces(forms);
  const size = pieces.flat().length;
  if (size > WINDOW_PIECES) throw tooLong(`${size} word pieces; the limit is ${WINDOW_PIECES}`);

  const labels = (await inference.metadata('parser')) as Labels;
  const lexicon = (await inference.metadata('lemmas')) as Lexicon;
  const outputs = await inference.run('parser', encoderInputs(forms, pieces));
  const best = (task: keyof Labels): string[] =>
    outputRows(outputs, task).map((row) => labels[task][argmax(row)] ?? '');
  const [tags, features, entities] = [best('tag'), best('features'), best('entity')];
  const [lemmas, relations] = [outputRows(outputs, 'lemma'), outputRows(outputs, 'relations')];

  const words = bestTree(outputRows(outputs, 'arcs')).map((head, index): Word => {
    const [upos = 'X', xpos = 'XX'] = tags[index]?.split(' ') ?? [];
    return {
      index,
      form: written[index] ?? '',
      lemma: lemmatize(
        { form: forms[index] ?? '', upos, xpos },
        lemmas[index] ?? new Float32Array(),
        labels.lemma,
        lexicon,
      ),
      upos,
      xpos,
      features: readAttributes(features[index] ?? ''),
      head,
      relation: head === ROOT ? 'root' : (labels.relation[relations[index]?.[head + 1] ?? 0] ?? 'dep'),
      ...((upos === 'NOUN' || upos === 'PROPN') && { entity: entities[index] }),
    };
  });
  return { words, vectors: outputRows(outputs, 'vectors') };
}

function tooLong(size: string): TextRefused {
  return new TextRefused('too-long', `This sentence is too long to parse: it has ${size}. Split it, or select a part.`);
}
