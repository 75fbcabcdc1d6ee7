// Writes the parser's training examples. Usage: examples.ts DATA OUT
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printAttributes, type TreebankSentence, type TreebankWord } from '../../../server/src/language/conllu';
import { lemmaRule } from '../../../server/src/language/lemma-rules';
import { createPieceSplitter, END_PIECE, START_PIECE } from '../../../server/src/language/pieces';
import { pieceShapes } from '../../../server/src/language/shapes';
import { readEwt, readGum } from '../data/treebanks';

const KEPT_FEATURES = /^(Number|Person|Tense|VerbForm|Mood|Voice|Degree|PronType|Poss|Polarity|Definite|NumType)$/;

const [data = '', out = ''] = process.argv.slice(2);
const split = createPieceSplitter(JSON.parse(readFileSync('models/tokenizer.json', 'utf8')) as object);

/** The type of the GUM mention that each word heads, or null. */
function entityTypes(words: readonly TreebankWord[]): (string | null)[] {
  const types: (string | null)[] = words.map(() => null);
  const open = new Map<string, { type: string; start: number }>();
  const close = (id: string, end: number): void => {
    const mention = open.get(id);
    if (!mention) return;
    const head = words.slice(mention.start, end + 1).find((word) => word.head < mention.start || word.head > end);
    if (head) types[head.index] ??= mention.type;
  };
  for (const { index, misc } of words) {
    for (const [, id, type = '', closes, closedId] of (misc.Entity ?? '').matchAll(
      /\((\d+)-(\w+)[^()]*(\))?|(\d+)\)/g,
    )) {
      if (id) open.set(id, { type, start: index });
      if (closes ?? closedId) close(id ?? closedId ?? '', index);
    }
  }
  return types;
}

function example({ words }: TreebankSentence): object {
  const forms = words.map((word) => word.form);
  const pieces = forms.map(split);
  const keptFeatures = (word: TreebankWord): string =>
    printAttributes(Object.fromEntries(Object.entries(word.features).filter(([name]) => KEPT_FEATURES.test(name))));
  return {
    pieces: [START_PIECE, ...pieces.flat(), END_PIECE],
    shapes: pieceShapes(forms, pieces),
    lengths: pieces.map((word) => word.length),
    heads: words.map((word) => word.head + 1),
    labels: {
      relation: words.map((word) => word.relation),
      tag: words.map((word) => `${word.upos} ${word.xpos}`),
      features: words.map(keptFeatures),
      lemma: words.map((word) =>
        word.misc.CorrectForm || word.lemma === '_' ? null : lemmaRule(word.form, word.lemma),
      ),
      entity: entityTypes(words),
    },
  };
}

mkdirSync(out, { recursive: true });
const sets = { train: [...readEwt(data, 'train'), ...readGum(data, 'train')], dev: readGum(data, 'dev') };
for (const [name, sentences] of Object.entries(sets)) {
  writeFileSync(join(out, `${name}.json`), JSON.stringify(sentences.map(example)));
}
