import { numberIn, UMR_VARIABLE } from '../../document/summary';
import type { Edge, Sentence } from '../../graph/sentence';
import { closest } from '../suggestions';

const AMR_VARIABLE = /^[a-z]\d*$|^[a-z]{2}\d+$/;

/** Whether a constant is really a variable that the graph does not define. */
export function isDangling({ value, role, source }: Edge): boolean {
  if (value === undefined) return false;
  if (numberIn(value) !== undefined && UMR_VARIABLE.test(value)) return true;
  const takesLetters = role === ':li' || role === ':list-item' || role === ':value' || source.concept === 'name';
  return value.length <= 5 && !takesLetters && AMR_VARIABLE.test(value);
}

/** Whether the variable has the number of another sentence than this one. */
export function isForeign(variable: string, sentence: Sentence): boolean {
  if (sentence.dialect === 'amr') return false;
  const [number, own] = [numberIn(variable), numberIn(sentence.top?.variable ?? '') ?? sentence.number];
  return number !== undefined && own !== undefined && number !== own && number !== sentence.number;
}

export function similarVariables(variable: string, sentence: Sentence): string[] {
  const own = [...sentence.variables.keys()];
  const letters = (name: string): string => name.replace(/^s\d+/, '');
  return [...new Set([...own.filter((other) => letters(other) === letters(variable)), ...closest(variable, own)])];
}
