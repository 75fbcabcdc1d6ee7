import type { Sentence } from '../graph/sentence';
import { commentAboveGraph, commentsOf } from '../rewrite/note-lines';
import type { Lexeme } from '../syntax/tree';
import { insert, replace, type TextEdit } from '../text/edits';

/** Who has had the last word on a sentence's graph. A sentence that was annotated by hand has no status. */
export type Status = 'drafted' | 'converted' | 'accepted' | 'rejected';

const STATUS_LINE = /^#\s*status:\s*(drafted|converted|accepted|rejected)\s*$/;

export function statusLine(sentence: Sentence): { status: Status; comment: Lexeme } | undefined {
  if (!sentence.source.includes('status:')) return undefined;
  for (const comment of commentsOf(sentence)) {
    const status = STATUS_LINE.exec(comment.text)?.[1] as Status | undefined;
    if (status) return { status, comment };
  }
  return undefined;
}

export function statusOf(sentence: Sentence): Status | undefined {
  return statusLine(sentence)?.status;
}

/** Whether the graph is still a machine's work. Nothing may be learnt from it. */
export function awaitsAcceptance(sentence: Sentence): boolean {
  const status = statusOf(sentence);
  return sentence.top !== undefined && (status === 'drafted' || status === 'converted');
}

export function setStatus(sentence: Sentence, status: Status): TextEdit[] {
  const [line, text] = [statusLine(sentence), `# status: ${status}`];
  if (!line) return commentAboveGraph(sentence, [text]);
  return line.status === status ? [] : [replace(line.comment, text)];
}

const ADDED_LINE = /^#\s*added:((?:\s+\w+)+)\s*$/;

/**
 * Whether a stage that adds to the graph has had its turn, so that whatever is missing now was taken out on purpose.
 * In a UMR file a status says so of them all. A line such as `# added: Number Events` names those that were run singly.
 */
export function hasRun(sentence: Sentence, stage: string): boolean {
  const status = sentence.dialect === 'umr' ? statusOf(sentence) : undefined;
  return (status !== undefined && status !== 'rejected') || (addedLine(sentence)?.stages.includes(stage) ?? false);
}

export function recordRun(sentence: Sentence, stage: string): TextEdit[] {
  if (hasRun(sentence, stage)) return [];
  const line = addedLine(sentence);
  return line ? [insert(line.comment.end, ` ${stage}`)] : commentAboveGraph(sentence, [`# added: ${stage}`]);
}

export function addedLine(sentence: Sentence): { stages: string[]; comment: Lexeme } | undefined {
  const comment = commentsOf(sentence).find(({ text }) => ADDED_LINE.test(text));
  return comment && { stages: comment.text.split(/\s+/), comment };
}
