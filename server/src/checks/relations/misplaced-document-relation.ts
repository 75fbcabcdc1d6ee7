import { UMR_VARIABLE } from '../../document/summary';
import { KEYWORDS } from '../../schema/document-relations';
import { respelt } from '../../schema/spellings';
import type { Check } from '../check';
import { withRelations } from '../examples';
import { isForeign } from '../variables/references';

export const misplacedDocumentRelation: Check = {
  code: 'misplaced-document-relation',
  summary: 'Neither node of a relation is in this sentence.',
  reason: 'A relation is written with the sentence of its later node, where readers look for it.',
  level: 'warning',
  strictLevel: 'error',
  dialect: 'umr',
  needsSoundGraph: true,
  example: {
    wrong: withRelations('(s1d / dog)', ':coref ((s2c :same-entity s3c))'),
    right: withRelations('(s1d / dog)', ':coref ((s1d :same-entity s3c))'),
  },
  inSentence({ sentence, strict }, report) {
    for (const { source, target, triple } of sentence.relations) {
      if (sentence.variables.has(source) || sentence.variables.has(target)) continue;
      const ends = [source, target].map((end) => respelt('keywords', end));
      if (ALLOWED.has(ends.join(' '))) continue;
      // An undefined variable of this sentence has its own message.
      const isElsewhere = (end: string): boolean =>
        KEYWORDS.has(end) || (UMR_VARIABLE.test(end) && isForeign(end, sentence));
      if (!ends.every(isElsewhere) || (!strict && (ends[0] === 'root' || ends.every((end) => KEYWORDS.has(end)))))
        continue;
      report(triple, `Neither ${source} nor ${target} is in this sentence.`);
    }
  },
};

const ALLOWED = new Set(['root author', 'author have-condition-91']);
