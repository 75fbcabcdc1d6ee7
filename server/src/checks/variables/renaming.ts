import type { Document } from '../../document/document';
import { variableIndexOf } from '../../document/variable-index';
import type { Node, Sentence } from '../../graph/sentence';
import type { Change } from '../../rewrite/change';
import { freshVariable, renameVariables, variableMentions, variablePrefix } from '../../rewrite/variables';
import { review } from '../check';

/** Gives the nodes variables with the sentence's number, unless another sentence would be left pointing at nothing. */
export function renumbered(sentence: Sentence, nodes: readonly Node[], document: Document): Change[] {
  const index = variableIndexOf(document);
  if (nodes.some(({ variable }) => index.mentioning(variable).length && index.defining(variable).length < 2)) return [];
  const prefix = variablePrefix(sentence);
  const taken = new Set(variableMentions(sentence).map((mention) => sentence.nameOf(mention)));
  const names = new Map<string, string>();
  for (const { variable, concept } of nodes) {
    const letters = variable.replace(/^s?\d+/i, '').toLowerCase();
    const isFree = /^\p{Ll}+\d*$/u.test(letters) && !taken.has(prefix + letters);
    names.set(variable, isFree ? prefix + letters : freshVariable(prefix, concept, taken));
    taken.add(names.get(variable)!);
  }
  const title = names.size > 1 ? `Begin each variable with ${prefix}` : `Rename to ${[...names.values()].join()}`;
  return [review(title, ...renameVariables(sentence, (variable) => names.get(variable)))];
}
