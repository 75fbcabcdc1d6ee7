import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Sentence } from '../../../server/src/graph/sentence';
import { respelt, respeltRole } from '../../../server/src/schema/spellings';

/** One line of English with its graph straight below. An example in another language has gloss lines between them. */
const EXAMPLE = /^```\s*\n([A-Z][ -~’]+[.?!])[ \t]*\n\s*(\([^`]+)```/gm;

/** The English examples of the UMR guidelines, in today's spelling. */
export function readGuidelineExamples(data: string): Sentence[] {
  const text = readFileSync(join(data, 'umr-guidelines', 'guidelines.md'), 'utf8');
  const examples = new Map(Array.from(text.matchAll(EXAMPLE), ([, words, graph]) => [words!, graph!]));
  return Array.from(examples, ([words, graph]) => {
    const current = graph
      .replace(/:[\w-]+/g, (role) => respeltRole(role, 'umr'))
      .replace(/(?<=:aspect )(?:\w+ )*(\w+)/g, (_, last: string) => last.toLowerCase())
      .replace(/(?<=:(?:modal-strength|refer-number) )\w+/g, (value) => respelt('values', value));
    return new Sentence(`# ::snt ${words}\n${current}`, 'umr');
  }).filter((sentence) => sentence.top && sentence.isWellFormed);
}
