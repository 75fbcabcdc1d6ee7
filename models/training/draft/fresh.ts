// Scores the links of sentences that the patterns were not tuned to. Usage: fresh.ts
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyse } from '../../../server/src/language/analysis';
import { tokenize } from '../../../server/src/language/tokenizer';
import { findLinks } from '../../../server/src/predict/clause-links/links';
import { inference } from './drafts';
import { readExample } from './marked-example';

const lines = [...readFileSync(join(import.meta.dirname, 'fresh-sentences.txt'), 'utf8').matchAll(/^(\w+) \| (.*)$/gm)];

let right = 0;
for (const [, relation, marked = ''] of lines) {
  const { text, matrix, subordinate } = readExample(marked);
  const analysis = await analyse(
    tokenize(text).map((token) => token.text),
    inference,
  );
  const found = (await findLinks(analysis, inference)).map(
    (link) => `${link.sense.relation}(${link.matrix.form}, ${link.subordinate.form})`,
  );
  if (found.includes(`${relation}(${matrix}, ${subordinate})`)) right++;
  else console.log(`${relation} | ${marked}\n  found: ${found.join(', ')}`);
}
console.log(`${right} of ${lines.length} right`);
