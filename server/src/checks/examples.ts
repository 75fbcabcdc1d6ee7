import { HEADINGS, SEPARATOR } from '../syntax/print';

/** A sentence that is clean under the strict profile, for examples that differ from it in one place. */
export const MODEL_SENTENCE = [
  SEPARATOR,
  '# :: snt1',
  'Index: 1',
  'Words: Dogs',
  '',
  HEADINGS.graph,
  '(s1d / dog)',
  '',
  HEADINGS.alignment,
  's1d: 1-1',
  '',
  HEADINGS.document,
  '(s1s0 / sentence)',
  '',
  '',
  '',
].join('\n');

export function modelWith(part: string, replacement: string): { wrong: string; right: string } {
  return { wrong: MODEL_SENTENCE.replace(part, replacement), right: MODEL_SENTENCE };
}

export function withRelations(graph: string, groups: string): string {
  return `${graph}\n\n${HEADINGS.document}\n(s1s0 / sentence ${groups})`;
}

export function withAlignment(...lines: string[]): string {
  const graph = '(s1b / bark-01 :ARG0 (s1d / dog))';
  return ['Words: Dogs bark', '', graph, '', HEADINGS.alignment, ...lines, ''].join('\n');
}
