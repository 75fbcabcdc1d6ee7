import { hasSoundDocumentGraph } from '../../rewrite/relations';
import { RELATION_GROUPS } from '../../schema/document-relations';
import type { Check } from '../check';
import { withRelations } from '../examples';
import { closest, replacements } from '../suggestions';
import { listed } from '../../text/wording';

export const unknownDocumentRelationGroup: Check = {
  code: 'unknown-document-relation-group',
  summary: 'A list of relations is not :temporal, :modal or :coref.',
  reason: 'The document graph has those three lists only.',
  level: 'error',
  fix: 'Offers the one that it is close to.',
  example: {
    wrong: withRelations('(s1d / dog)', ':modl ((root :modal author))'),
    right: withRelations('(s1d / dog)', ':modal ((root :modal author))'),
  },
  inSentence({ sentence }, report) {
    for (const { role } of sentence.syntax.document?.groups ?? []) {
      if (RELATION_GROUPS.has(role.text.toLowerCase()) || !hasSoundDocumentGraph(sentence)) continue;
      const groups = [...RELATION_GROUPS.keys()];
      report(role, `Relations are listed under ${listed(groups, 'or')}, not under ${role.text}.`, {
        fixes: () => replacements(role, closest(role.text, groups)),
      });
    }
  },
};
