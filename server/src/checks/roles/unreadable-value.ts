import type { Sentence } from '../../graph/sentence';
import { variableMentions } from '../../rewrite/variables';
import type { Atom, Lexeme } from '../../syntax/tree';
import { replace } from '../../text/edits';
import { review, type Check } from '../check';
import { targetSpan } from '../places';

export const unreadableValue: Check = {
  code: 'unreadable-value',
  summary: 'A string is empty or has a quote inside it, or a role or value has an alignment mark.',
  reason: 'AMR allows these, but the official validator cannot read them.',
  level: 'off',
  strictLevel: 'error',
  dialect: 'umr',
  covers: { 'missing-node-definition': 'The value is there, so it is not called missing.' },
  fix: 'Puts curly quotes in place of those inside a string.',
  example: { wrong: '(s1n / name :op1 "\\"Bo\\"")', right: '(s1n / name :op1 "“Bo”")' },
  inSentence({ sentence }, report) {
    for (const mark of sentence.source.includes('~') ? unreadableMarks(sentence) : []) {
      report(mark, 'UMR has no marks like this. Give the words in the alignment block.');
    }
    for (const edge of sentence.edges) {
      const { value } = edge;
      if (value === '""') report(targetSpan(edge), 'A string cannot be empty.');
      if (value?.[0] !== '"' || value.indexOf('"', 1) >= value.length - 1 || !value.includes('\\"')) continue;
      const curly = `"${value
        .slice(1, -1)
        .replace(/(?<=^|\s)\\"/g, '“')
        .replaceAll('\\"', '”')}"`;
      report(targetSpan(edge), 'A string cannot have a straight quote inside it.', {
        fixes: () => [review(`Change to ${curly}`, replace(targetSpan(edge), curly))],
      });
    }
  },
};

/** The validator takes a mark on a concept for a part of it. */
function unreadableMarks(sentence: Sentence): Lexeme[] {
  const roles = [
    ...sentence.edges.map(({ branch }) => branch.role),
    ...sentence.relations.flatMap(({ group, triple }) => [group.role, triple.role!]),
  ];
  const atoms: Partial<Atom>[] = [...variableMentions(sentence), ...new Set(roles)];
  return atoms.flatMap(({ mark }) => mark ?? []);
}
