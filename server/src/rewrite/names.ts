import { bareWord } from '../graph/nodes';
import type { Node, Sentence } from '../graph/sentence';
import { printNode, quote, type NewBranch, type NewNode } from '../syntax/print';
import type { TextEdit } from '../text/edits';
import { lineBreakOf } from '../text/lines';
import { alignNodes } from './alignment';
import { addBranches } from './branches';
import { Revision } from './change';
import { appendToSection } from './sections';
import { variableMaker } from './variables';

/** Gives an existing node the words, counted from 0, as its name. */
export function addName(sentence: Sentence, node: Node, words: readonly number[]): readonly TextEdit[] {
  const name = nameNode(sentence, variableMaker(sentence)('name'), words);
  const revision = new Revision(sentence).apply([addBranches(sentence, node, [[':name', name]])]);
  return aligned(revision, node.variable, name.variable, words);
}

/** Adds a named entity of the given type under a node, or as the top of an empty graph. */
export function addNamedEntity(
  sentence: Sentence,
  type: string,
  words: readonly number[],
  under: { node: Node; role: string } | undefined,
): readonly TextEdit[] {
  const fresh = variableMaker(sentence);
  const variable = fresh(type);
  const name = nameNode(sentence, fresh('name'), words);
  const entity: NewNode = { variable, concept: type, branches: [[':name', name]] };
  const edit = under
    ? addBranches(sentence, under.node, [[under.role, entity]])
    : appendToSection(sentence, 'graph', [printNode(entity, { lineBreak: lineBreakOf(sentence.source) })]);
  return aligned(new Revision(sentence).apply([edit]), variable, name.variable, words);
}

function nameNode(sentence: Sentence, variable: string, words: readonly number[]): NewNode {
  const branches = words.map((word, index): NewBranch => [`:op${index + 1}`, quote(bareWord(sentence, word))]);
  return { variable, concept: 'name', branches };
}

/** By convention the entity has the words, and its name node none. */
function aligned(revision: Revision, entity: string, name: string, words: readonly number[]): readonly TextEdit[] {
  if (revision.sentence.dialect === 'amr') return revision.edits;
  return revision.apply(
    alignNodes(
      revision.sentence,
      new Map([
        [entity, words],
        [name, []],
      ]),
    ),
  ).edits;
}
