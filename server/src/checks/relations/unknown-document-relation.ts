import { hasSoundDocumentGraph } from '../../rewrite/relations';
import { documentRelation, RELATION_GROUPS } from '../../schema/document-relations';
import { respelt } from '../../schema/spellings';
import type { Check } from '../check';
import { withRelations } from '../examples';
import { closest, didYouMean, replacements } from '../suggestions';

export const unknownDocumentRelation: Check = {
  code: 'unknown-document-relation',
  summary: 'A relation does not exist, or is in the wrong list.',
  reason: 'Each of the three lists has its own relations.',
  level: 'error',
  fix: 'Offers the relations that it is close to.',
  example: {
    wrong: withRelations('(s1s / snow-01)', ':temporal ((document-creation-time :befor s1s))'),
    right: withRelations('(s1s / snow-01)', ':temporal ((document-creation-time :before s1s))'),
  },
  inSentence({ sentence }, report) {
    for (const { group, role, triple } of sentence.relations) {
      const known = RELATION_GROUPS.get(group.role.text.toLowerCase());
      if (!known || known.relations.has(role) || known.relations.has(respelt('relations', role))) continue;
      const elsewhere = documentRelation(respelt('relations', role));
      // A slip in the brackets can put relations in the wrong list.
      if (elsewhere && !hasSoundDocumentGraph(sentence)) continue;
      const guesses = elsewhere ? [] : closest(role, known.relations.keys());
      const advice = elsewhere ? ` It belongs under ${elsewhere.group}.` : didYouMean(guesses);
      report(triple.role!, `${role} is not a ${known.name} relation.${advice}`, {
        fixes: () => replacements(triple.role!, guesses),
      });
    }
  },
};
