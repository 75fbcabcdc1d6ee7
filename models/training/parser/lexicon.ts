// Writes models/lemmas.json from the treebanks and PropBank's list of words. Usage: lexicon.ts DATA
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { INFLECTED_TAG, type Lexicon } from '../../../server/src/language/lemmatizer';
import { readRolesets } from '../data/frames';
import { readEwt, readGum } from '../data/treebanks';

const CLASSES = { VERB: 'v', NOUN: 'n', ADJ: 'j', ADV: 'r' };
const PLAIN_WORD = /^[a-z]{2,}$/;

const [data = ''] = process.argv.slice(2);
const words = [...readEwt(data, 'train'), ...readGum(data, 'train')]
  .flatMap((sentence) => sentence.words)
  .filter(
    ({ features, form, lemma }) => !features.Typo && PLAIN_WORD.test(form.toLowerCase()) && PLAIN_WORD.test(lemma),
  );
const aliases = readRolesets(data).flatMap((roleset) => roleset.aliases);

const counts = new Map<string, number>();
for (const { form, xpos, lemma } of words.filter(({ xpos }) => INFLECTED_TAG.test(xpos))) {
  const entry = `${form.toLowerCase()} ${xpos}=${lemma}`;
  counts.set(entry, (counts.get(entry) ?? 0) + 1);
}
// The commonest lemma comes last, and so replaces the others.
const inflected = [...counts].sort((a, b) => a[1] - b[1]).map(([entry]) => entry.split('=') as [string, string]);

// These come last of all, since the treebanks have slips such as "struck" for the lemma of "struck".
const irregular = readFileSync(join(import.meta.dirname, 'irregular-verbs.txt'), 'utf8');
for (const [, lemma = '', past, participle] of irregular.matchAll(/(\w+) (\w+) (\w+)/g)) {
  for (const form of [past, participle]) inflected.push([`${form} VBD`, lemma], [`${form} VBN`, lemma]);
}

const lemmas = Object.entries(CLASSES).map(([upos, letter]): [string, string] => {
  const known = new Set([
    ...words.filter((word) => word.upos === upos).map(({ lemma }) => lemma),
    ...aliases.filter((key) => key.startsWith(`${letter}:`)).map((key) => key.slice(2).split('_')[0]),
  ]);
  return [upos, ` ${[...known].sort().join(' ')} `];
});

const lexicon: Lexicon = { inflected: Object.fromEntries(inflected), lemmas: Object.fromEntries(lemmas) };
writeFileSync('models/lemmas.json', `${JSON.stringify(lexicon)}\n`);
