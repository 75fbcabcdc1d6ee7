import { UMR_VARIABLE } from '../document/summary';
import type { Sentence } from '../graph/sentence';
import { freshVariable, renameVariables } from './variables';
import { replace, type TextEdit } from '../text/edits';

/** Gives the variables UMR's form: `b2` becomes `s7b2`. A second definition of a variable gets one of its own. */
export function numberVariables(sentence: Sentence, number: number): TextEdit[] {
  const prefix = `s${number}`;
  // An undefined reference must not come to mean some node by accident.
  const taken = new Set([`${prefix}s0`, ...sentence.edges.flatMap(({ value }) => value ?? [])]);
  const names = new Map<string, string>();
  const isInForm = (variable: string): boolean => UMR_VARIABLE.exec(variable)?.[1] === String(number);
  const variables = [...sentence.variables.keys()];
  for (const variable of [...variables.filter(isInForm), ...variables.filter((each) => !isInForm(each))]) {
    const name = prefix + variable.replace(/^s\d+(?=\p{Ll})/u, '');
    if (!isInForm(name) || /^\d/.test(variable) || taken.has(name)) continue;
    names.set(variable, name);
    taken.add(name);
  }
  for (const [variable, { concept }] of sentence.variables) {
    if (!names.has(variable)) names.set(variable, freshVariable(prefix, concept, taken));
  }

  const repeats = sentence.nodes
    .filter((node) => sentence.variables.get(node.variable) !== node)
    .map(({ tree, concept }) => replace(tree.variable!, freshVariable(prefix, concept, taken)));
  const renamed = renameVariables(sentence, (variable) => names.get(variable));
  return [...renamed.filter(({ start }) => !repeats.some((repeat) => repeat.start === start)), ...repeats];
}
