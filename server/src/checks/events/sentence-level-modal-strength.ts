import { modalTriples } from '../../graph/modality';
import type { Edge, Sentence } from '../../graph/sentence';
import { cutBranch } from '../../rewrite/branches';
import { Revision, type Change } from '../../rewrite/change';
import { addRelations, hasSoundDocumentGraph } from '../../rewrite/relations';
import { review, type Check } from '../check';
import { withRelations } from '../examples';
import type { RoleUse } from '../role-uses';
import { keywordFor } from '../roles/values';

export const sentenceLevelModalStrength: Check = {
  code: 'sentence-level-modal-strength',
  summary: 'A sentence graph has :modal-strength.',
  reason: 'A file with document graphs keeps modality there, where it can name the source.',
  level: 'off',
  strictLevel: 'warning',
  dialect: 'umr',
  needsSoundGraph: true,
  fix: 'Moves it to the document graph, as the view of the author or of the one quoted.',
  example: {
    wrong: withRelations('(s1s / snow-01 :modal-strength full-negative)', ':modal ((root :modal author))'),
    right: withRelations('(s1s / snow-01)', ':modal ((root :modal author)\n    (author :full-negative s1s))'),
  },
  forRoles: ({ spelling }) => spelling === ':modal-strength',
  inSentence({ sentence, uses }, report) {
    const strengths = uses.filter(({ spelling }) => spelling === ':modal-strength');
    const isSpeltRight = (use: RoleUse): boolean =>
      use.edge.role === use.spelling && keywordFor(use) === (use.edge.value ?? '');
    for (const { edge } of strengths) {
      report(edge.branch.role, 'Modal strength belongs in the document graph.', {
        fixes: () => (strengths.every(isSpeltRight) && hasSoundDocumentGraph(sentence) ? [moved(sentence)] : []),
      });
    }
  },
};

/** All at once, since the source of a reported event depends on the strength of the report. */
function moved(sentence: Sentence): Change {
  const revision = new Revision(sentence).apply(addRelations(sentence, ':modal', modalTriples(sentence)));
  const next = (): Edge | undefined => revision.sentence.edges.find(({ role }) => role === ':modal-strength');
  for (let edge = next(); edge; edge = next()) revision.apply([cutBranch(revision.sentence, edge)]);
  return review("Move this sentence's modal strengths to the document graph", ...revision.edits);
}
