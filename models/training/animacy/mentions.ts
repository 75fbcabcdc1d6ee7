import type { Inference } from '../../../server/src/language/inference';
import type { TreebankSentence, TreebankWord } from '../../../server/src/language/conllu';
import type { EntityClass } from '../../../server/src/predict/split-roles/animacy/animacy-schema';
import { wordVectors } from '../../../server/src/predict/split-roles/vectors';
import type { Split } from '../data/splits';
import { readGum } from '../data/treebanks';

export interface Mention {
  readonly lemma: string;
  readonly upos: string;
  readonly context: Float32Array;
  readonly class: EntityClass;
}

const GUM_CLASSES: Readonly<Record<string, EntityClass>> = {
  person: 'person',
  animal: 'animal',
  organization: 'group',
  place: 'place',
  substance: 'substance',
  object: 'object',
  plant: 'object',
  event: 'event',
  abstract: 'abstract',
  time: 'abstract',
};
const NOMINALS = new Set(['NOUN', 'PROPN', 'PRON']);

/** The head word of each entity mention in GUM, with its vector in context. */
export async function* gumMentions(inference: Inference, data: string, split: Split): AsyncGenerator<Mention> {
  for (const sentence of readGum(data, split)) {
    const heads = mentionHeads(sentence);
    if (heads.size === 0) continue;
    const forms = sentence.words.map((word) => word.form);
    const vectors = await wordVectors(inference, forms);
    for (const [{ index, lemma, upos }, entityClass] of heads) {
      const context = vectors[index];
      if (context) yield { lemma: lemma.toLowerCase(), upos, context, class: entityClass };
    }
  }
}

/** `Entity=(4-place-...` opens a mention and `4)` closes it. A word takes the class of the smallest that it heads. */
function mentionHeads({ words }: TreebankSentence): Map<TreebankWord, EntityClass> {
  const heads = new Map<TreebankWord, EntityClass>();
  const open: { start: number; type: string }[] = [];
  for (const word of words) {
    for (const [bracket, type = ''] of (word.misc.Entity ?? '').matchAll(/\(\d+-([a-z]+)|\)/g)) {
      if (bracket !== ')') open.push({ start: word.index, type });
      const mention = bracket === ')' ? open.pop() : undefined;
      if (!mention) continue;
      const span = words.slice(mention.start, word.index + 1);
      const head = span.find((member) => member.head < mention.start || member.head > word.index);
      const entityClass = GUM_CLASSES[mention.type];
      if (head && entityClass && NOMINALS.has(head.upos) && !heads.has(head)) heads.set(head, entityClass);
    }
  }
  return heads;
}
