import type { Block } from '../../document/block';
import { reviewNotes } from '../../proposals/notes';
import { hasDraftedRelations, relationStatusLine } from '../../proposals/relation-status';
import { awaitsAcceptance, statusLine, statusOf } from '../../proposals/status';
import { acceptSentence, rejectDraft } from '../../proposals/verdicts';
import { Revision } from '../../rewrite/change';
import { forgetElsewhere } from '../../rewrite/forget';
import { canRearrange } from '../../rewrite/move';
import { meets } from '../../text/span';
import { inBlock, type Command } from './command';

const keepDecision: Command = {
  id: 'umr.keepDecision',
  needs: 'Put the cursor on a decision that is marked for review.',
  offer(cursor) {
    const { sentence, selection } = cursor;
    const lines = [statusLine(sentence), relationStatusLine(sentence)];
    if (lines.some((line) => line && meets(line.comment, selection))) return accept.offer(cursor);
    const [keep] =
      reviewNotes(sentence)
        .find(({ span }) => meets(span, selection))
        ?.changes() ?? [];
    return keep && { title: keep.title, edits: () => inBlock(cursor, keep.edits) };
  },
};

const otherReading: Command = {
  id: 'umr.otherReading',
  needs: 'Put the cursor in a sentence that has a review note on how two of its parts are linked.',
  offer(cursor) {
    const notes = reviewNotes(cursor.sentence).filter(
      ({ proposal, alternatives }) => proposal?.target && alternatives.length,
    );
    if (!notes.length) return undefined;
    return {
      title: 'Choose another reading…',
      async run(ui) {
        const choices = notes.flatMap(({ label, proposal, changes }) =>
          changes()
            .slice(1)
            .map((value) => ({ value, label: value.title, description: label, detail: proposal?.reason })),
        );
        const { title, edits } = await ui.pick('Another reading', choices);
        await ui.apply(title, inBlock(cursor, edits));
      },
    };
  },
};

const accept: Command = {
  id: 'umr.acceptSentence',
  menu: 'quickfix',
  needs: 'Put the cursor in a drafted or converted sentence that has not been accepted yet.',
  offer(cursor) {
    const { sentence } = cursor;
    // A file that an earlier release converted has notes, and no status.
    if (
      !awaitsAcceptance(sentence) &&
      !hasDraftedRelations(sentence) &&
      !(sentence.top && reviewNotes(sentence).length)
    )
      return undefined;
    return { title: 'Accept this sentence as it stands', edits: () => inBlock(cursor, acceptSentence(sentence)) };
  },
};

const reject: Command = {
  id: 'umr.rejectDraft',
  menu: 'refactor',
  needs: 'Put the cursor in a drafted sentence that has not been accepted yet.',
  offer({ document, block, sentence }) {
    if (statusOf(sentence) !== 'drafted' || !canRearrange(sentence)) return undefined;
    return {
      title: 'Reject this draft, and remove its graph',
      edits() {
        const revisions = new Map<Block, Revision>([[block, new Revision(sentence).apply(rejectDraft(sentence))]]);
        forgetElsewhere(document, block, new Set(sentence.variables.keys()), (other) => {
          if (!revisions.has(other)) revisions.set(other, new Revision(other.sentence));
          return revisions.get(other)!;
        });
        return new Map(Array.from(revisions, ([each, { edits }]) => [each, edits]));
      },
    };
  },
};

export const REVIEW_COMMANDS = [keepDecision, otherReading, accept, reject];
