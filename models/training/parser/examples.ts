// Writes the parser's training examples. Usage: examples.ts DATA OUT
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printAttributes, type TreebankSentence, type TreebankWord } from '../../../server/src/language/conllu';
import { lemmaRule } from '../../../server/src/language/lemma-rules';
import { createPieceSplitter, END_PIECE, START_PIECE } from '../../../server/src/language/pieces';
import { pieceShapes } from '../../../server/src/language/shapes';
import { mentionsOf } from '../data/mentions';
import { readEwt, readGum } from '../data/treebanks';

const KEPT_FEATURES = /^(Number|Person|Tense|VerbForm|Mood|Voice|Degree|PronType|Poss|Polarity|Definite|NumType)$/;

const [data = '', out = ''] = process.argv.slice(2);
const split = createPieceSplitter(JSON.parse(readFileSync('models/tokenizer.json', 'utf8')) as object);

function example(sentence: TreebankSentence): object {
  const { words } = sentence;
  const mentions = mentionsOf(sentence);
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
      // The product does not read this head, but it keeps the kinds of things in the vectors.
      entity: words.map(({ index }) => mentions.find(({ head }) => head === index)?.kind ?? null),
    },
  };
}

mkdirSync(out, { recursive: true });
const sets = { train: [...readEwt(data, 'train'), ...readGum(data, 'train')], dev: readGum(data, 'dev') };
for (const [name, sentences] of Object.entries(sets)) {
  writeFileSync(join(out, `${name}.json`), JSON.stringify(sentences.map(example)));
}
