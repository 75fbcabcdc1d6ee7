import type { Node, Sentence } from '../graph/sentence';
import { replace, type TextEdit } from '../text/edits';
import { indentationAt } from '../text/lines';
import type { Span } from '../text/span';
import { listAsUnaligned } from './alignment';
import { isOnOneLine } from './branches';
import { branchLayout, reindented } from './layout';
import { variableMaker } from './variables';

/** A new node takes this one's place, and has it under `role`. */
export function wrapNode(sentence: Sentence, node: Node, concept: string, role: string): TextEdit[] {
  const variable = variableMaker(sentence)(concept);
  return [wrapped(sentence, node.tree, { variable, concept, role }), ...listAsUnaligned(sentence, [variable])];
}

export function wrapped(
  sentence: Sentence,
  target: Span,
  { variable, concept, role }: Record<'variable' | 'concept' | 'role', string>,
): TextEdit {
  const { step, lineBreak } = branchLayout(sentence, sentence.top!);
  const indentation = indentationAt(sentence.source, target.start) + step;
  const gap = isOnOneLine(sentence) ? ' ' : lineBreak + indentation;
  return replace(target, `(${variable} / ${concept}${gap}${role} ${reindented(sentence.source, target, indentation)})`);
}
