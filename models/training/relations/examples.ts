// Writes the relation classifier's examples, one JSON object a line. Usage: examples.ts DATA OUT-FILE
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sentence } from '../../../server/src/graph/sentence';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import type { TreebankSentence } from '../../../server/src/language/conllu';
import { parseWords } from '../../../server/src/language/parser';
import { tokenize } from '../../../server/src/language/tokenizer';
import { Tree } from '../../../server/src/language/tree';
import { CONSTRUCTIONS } from '../../../server/src/predict/clause-links/patterns/dictionary';
import { matchConstructions, type Match } from '../../../server/src/predict/clause-links/patterns/matcher';
import { pairCues, pairVector } from '../../../server/src/predict/clause-links/relations/features';
import { readEwt, readGum } from '../data/treebanks';
import { readTrainingGraphs } from '../skeleton/corpora';
import { relationInGraph } from './graph-links';
import { markedLinks, participleLinks } from './gum-links';

type Source = 'gold' | 'weak' | 'written' | 'dev' | 'test';

/** Constructions whose one sense serves as a label. */
const WEAK =
  /^(?:because|now that|if|unless|although|though|even though|whereas|after|before|until|once|as soon as|whenever|by V-ing)$/;
const MAY_LINK = /\b(?:as|since|when|while|because|if|unless|although|though|whereas|after|before|until|once)\b/i;

const [data = '', out = ''] = process.argv.slice(2);
const inference = new OnnxInference({ folder: 'models' });
const lines: string[] = [];

async function add(source: Source, label: string, tree: Tree, match: Match): Promise<void> {
  if (!match.construction.senses.some(({ relation }) => relation === label)) return;
  const vector = await pairVector(tree, match, inference);
  lines.push(
    JSON.stringify({
      source,
      label,
      text: tree.words.map(({ form }) => form).join(' '),
      construction: match.construction.name,
      senses: match.construction.senses.map(({ relation }) => relation),
      cues: pairCues(tree, match),
      vector: Buffer.from(vector.buffer).toString('base64'),
    }),
  );
}

async function parse(forms: readonly string[]): Promise<[Tree, Match[]]> {
  const tree = new Tree((await parseWords(inference, forms)).words);
  return [tree, matchConstructions(tree, CONSTRUCTIONS)];
}

async function addGold(source: Source, sentence: TreebankSentence): Promise<void> {
  const links = [...markedLinks(sentence), ...participleLinks(sentence)];
  if (!links.length) return;
  const [tree, matches] = await parse(sentence.words.map(({ form }) => form));
  for (const { subordinate, relation } of links) {
    const match = matches.find((other) => other.subordinate.index === subordinate);
    if (match) await add(source, relation, tree, match);
  }
}

async function addWeak({ words }: TreebankSentence): Promise<void> {
  const weakMatches = (matches: Match[]): Match[] => matches.filter(({ construction }) => WEAK.test(construction.name));
  if (!weakMatches(matchConstructions(new Tree(words), CONSTRUCTIONS)).length) return;
  const [tree, matches] = await parse(words.map(({ form }) => form));
  for (const match of weakMatches(matches))
    await add('weak', match.construction.senses[0]?.relation ?? '', tree, match);
}

async function addGraph(graph: Sentence): Promise<void> {
  const forms = tokenize(graph.text ?? '').map(({ text }) => text);
  if (!MAY_LINK.test(graph.text ?? '') || forms.length > 80) return;
  const [tree, matches] = await parse(forms);
  for (const match of matches.filter(({ subordinator }) => MAY_LINK.test(subordinator[0]?.form ?? ''))) {
    const relation = relationInGraph(graph, match);
    if (relation) await add('gold', relation, tree, match);
  }
}

async function addWritten(): Promise<void> {
  const sections = readFileSync(join(import.meta.dirname, 'sentences.txt'), 'utf8').split(/\r?\n\r?\n/);
  for (const [heading = '', ...sentences] of sections.map((section) => section.trim().split(/\r?\n/))) {
    const label = /: (\w+)\]$/.exec(heading)?.[1] ?? '';
    for (const sentence of sentences) {
      const [tree, matches] = await parse(tokenize(sentence).map(({ text }) => text));
      const match = matches.find(({ construction }) => construction.senses.length > 1);
      if (match) await add('written', label, tree, match);
      else console.error(`No ambiguous link in: ${sentence}`);
    }
  }
}

await addWritten();
for (const sentence of readGum(data, 'train')) await addGold('gold', sentence);
for (const graph of readTrainingGraphs(data)) await addGraph(graph);
for (const sentence of readEwt(data, 'train')) await addWeak(sentence);
for (const split of ['dev', 'test'] as const) {
  for (const sentence of readGum(data, split)) await addGold(split, sentence);
}
writeFileSync(out, `${lines.join('\n')}\n`);
