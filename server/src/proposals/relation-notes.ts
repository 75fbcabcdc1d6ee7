import type { Option } from '../graph/draft';
import { printRelation } from '../graph/relations';
import type { Sentence } from '../graph/sentence';
import type { Change } from '../rewrite/change';
import { removeItem } from '../rewrite/layout';
import { hasSoundDocumentGraph } from '../rewrite/relations';
import type { TextEdit } from '../text/edits';
import { withShare } from '../text/percent';
import { proposedTriple, readRelationNotes } from './relation-proposal';
import { confirmLinks, removeLinks, writeLink } from './relation-verdicts';
import type { ReviewNote } from './review-note';

/** The doubts about a sentence's drafted document graph. They wait while it has a slip. */
export function relationNotes(sentence: Sentence): ReviewNote[] {
  const notes = hasSoundDocumentGraph(sentence) ? readRelationNotes(sentence) : [];
  return notes.map(({ comment: { start, end }, proposal, relation: label }): ReviewNote => {
    const comment = { start, end };
    const change = (title: string, edits: readonly TextEdit[]): Change => ({ title, safety: 'review', edits });
    const relation = sentence.relations.find((each) => printRelation(each) === label);
    if (!relation) {
      const changes = (): Change[] => [change('Remove the note', [removeItem(sentence, comment)])];
      return { span: comment, comment, label, alternatives: [], isStale: true, changes };
    }
    const others = proposal.options.slice(1);
    const textOf = ({ value }: Option): string => `(${value} ${proposal.variable})`;
    return {
      span: { start: relation.triple.start, end: relation.triple.end },
      comment,
      label,
      proposal,
      alternatives: [...others.map(textOf), 'no link'],
      isStale: false,
      changes: () => [
        change(`Keep ${label}`, confirmLinks(sentence, [relation])),
        ...others.map((option) =>
          change(
            withShare(`Change to ${textOf(option)}`, option.probability),
            writeLink(sentence, proposal.group, proposedTriple(proposal, option), relation),
          ),
        ),
        change('Remove the link', removeLinks(sentence, [relation])),
      ],
    };
  });
}
