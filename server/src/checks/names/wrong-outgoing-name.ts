import { canMove, canRearrange, moveBranch } from '../../rewrite/move';
import { review, type Check } from '../check';
import { isWord, nameNodes } from './name-nodes';

export const wrongOutgoingName: Check = {
  code: 'wrong-outgoing-name',
  summary: 'A name has another role than :op1, :op2 and so on.',
  reason: 'The role usually belongs to the entity, and a bracket is in the wrong place.',
  level: 'warning',
  needsSoundGraph: true,
  fix: 'Moves it to the entity.',
  example: {
    wrong: '(s1c / city :name (s1n / name :op1 "Oslo" :wiki "Q585"))',
    right: '(s1c / city :name (s1n / name :op1 "Oslo") :wiki "Q585")',
  },
  forConcepts: (concept) => concept === 'name',
  inSentence({ sentence, strict }, report) {
    for (const name of nameNodes(sentence, strict)) {
      const entity = name.parent?.role === ':name' ? name.parent.source : undefined;
      for (const edge of name.edges) {
        if (isWord(edge) || (!strict && (!entity || edge.role.endsWith('-of')))) continue;
        report(edge.branch.role, `A name has only its words, so ${edge.role} is out of place here.`, {
          fixes: () =>
            entity && canRearrange(sentence) && canMove(edge, entity)
              ? [review(`Move it to "${entity.concept}"`, ...moveBranch(sentence, edge, entity))]
              : [],
        });
      }
    }
  },
};
