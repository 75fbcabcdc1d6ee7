// Scores the shipped parser and tokeniser. Usage: evaluate.ts DATA [MODELS]
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import type { TreebankSentence } from '../../../server/src/language/conllu';
import { asOneTree, parseWords } from '../../../server/src/language/parser';
import { tokenize } from '../../../server/src/language/tokenizer';
import type { Word } from '../../../server/src/language/word';
import { readEwt, readGum } from '../data/treebanks';

const [data = '', folder = 'models'] = process.argv.slice(2);
const inference = new OnnxInference({ folder });

const universal = (word: Word): string | undefined => word.relation.split(':')[0];
const MEASURES: Record<string, (found: Word, gold: Word) => boolean> = {
  UPOS: (found, gold) => found.upos === gold.upos,
  XPOS: (found, gold) => found.xpos === gold.xpos,
  'tense and number': (found, gold) =>
    ['Tense', 'Number'].every((name) => found.features[name] === gold.features[name]),
  lemma: (found, gold) => found.lemma === gold.lemma,
  UAS: (found, gold) => found.head === gold.head,
  LAS: (found, gold) => found.head === gold.head && universal(found) === universal(gold),
  'LAS with subtypes': (found, gold) => found.head === gold.head && found.relation === gold.relation,
};

async function score(sentences: readonly TreebankSentence[]): Promise<Record<string, string>> {
  const pairs: [Word, Word][] = [];
  for (const { words: gold } of sentences) {
    const { words } = await parseWords(
      inference,
      gold.map((word) => word.form),
    );
    for (const word of asOneTree(words)) pairs.push([word, gold[word.index] ?? word]);
  }
  const figures = Object.entries(MEASURES).map(([name, agrees]): [string, string] => [
    name,
    percent(pairs.filter(([found, gold]) => agrees(found, gold)).length / pairs.length),
  ]);
  return { ...Object.fromEntries(figures), 'word F1 from raw text': percent(tokenF1(sentences)) };
}

function tokenF1(sentences: readonly TreebankSentence[]): number {
  const spans = (forms: readonly string[]): string[] => {
    let end = 0;
    return forms.map((form) => `${end}-${(end += form.length)}`);
  };
  let matched = 0;
  let total = 0;
  for (const { words, metadata } of sentences) {
    const gold = spans(words.map((word) => word.form));
    const found = spans(tokenize(metadata.text ?? '').map((token) => token.text));
    matched += found.filter((span) => gold.includes(span)).length;
    total += gold.length + found.length;
  }
  return (2 * matched) / total;
}

function percent(share: number): string {
  return (100 * share).toFixed(2);
}

console.log('EWT test', await score(readEwt(data, 'test')));
console.log('GUM test', await score(readGum(data, 'test')));
