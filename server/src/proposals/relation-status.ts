import { printRelation } from '../graph/relations';
import type { Relation, Sentence } from '../graph/sentence';
import { commentAboveGraph, commentsOf } from '../rewrite/note-lines';
import { CONFIRMATION } from '../rewrite/relation-lines';
import type { Lexeme } from '../syntax/tree';
import { replace, type TextEdit } from '../text/edits';

/** Who has had the last word on a sentence's document graph. Its sentence graph has a status of its own. */
export type RelationStatus = 'drafted' | 'accepted' | 'rejected';

const STATUS_LINE = /^#\s*relations:\s*(drafted|accepted|rejected)\s*$/;

export function relationStatusLine(sentence: Sentence): { status: RelationStatus; comment: Lexeme } | undefined {
  if (!sentence.source.includes('relations:')) return undefined;
  for (const comment of commentsOf(sentence)) {
    const status = STATUS_LINE.exec(comment.text)?.[1] as RelationStatus | undefined;
    if (status) return { status, comment };
  }
  return undefined;
}

/** Whether the document graph is still a machine's work. Nothing may be learnt from it. */
export function hasDraftedRelations(sentence: Sentence): boolean {
  return sentence.relations.length > 0 && relationStatusLine(sentence)?.status === 'drafted';
}

export function setRelationStatus(sentence: Sentence, status: RelationStatus): TextEdit[] {
  const [line, text] = [relationStatusLine(sentence), `# relations: ${status}`];
  if (!line) return commentAboveGraph(sentence, [text]);
  return line.status === status ? [] : [replace(line.comment, text)];
}

/** The lines that say which relations of a draft the annotator has confirmed one by one. */
export function confirmations(sentence: Sentence): { comment: Lexeme; relation: string }[] {
  return commentsOf(sentence).flatMap((comment) => {
    const { source, role = '', target = '' } = CONFIRMATION.exec(sentence.nameOf(comment))?.groups ?? {};
    return source ? [{ comment, relation: printRelation({ source, role, target }) }] : [];
  });
}

/** The relations that nobody has confirmed yet. */
export function draftedRelations(sentence: Sentence): Relation[] {
  if (!hasDraftedRelations(sentence)) return [];
  const confirmed = new Set(confirmations(sentence).map(({ relation }) => relation));
  return sentence.relations.filter((relation) => relation.role !== ':modal' && !confirmed.has(printRelation(relation)));
}
