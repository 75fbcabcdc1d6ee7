import { numberIn } from '../../document/summary';
import type { Sentence } from '../../graph/sentence';
import { documentRelation, KEYWORDS, RELATION_GROUPS } from '../../schema/document-relations';
import { OLD_CONCEPTS, respelt } from '../../schema/spellings';
import type { Atom } from '../../syntax/tree';
import { replace } from '../../text/edits';
import { safe, type Check, type Report } from '../check';
import { keywordFor } from './values';

const SHORT = Math.min(...Array.from(OLD_CONCEPTS.keys(), (concept) => concept.length)) - 1;

export const oldSpelling: Check = {
  code: 'old-spelling',
  summary: 'A role, value or keyword has an old spelling, or the wrong case.',
  reason: 'The guidelines and UMR-Writer spell these otherwise than the releases do.',
  level: 'warning',
  strictLevel: 'error',
  fix: 'Writes the current spelling (safe).',
  covers: {
    'unknown-relation': 'An old spelling is told apart, as it has a safe fix.',
    'unexpected-value': 'An old spelling is told apart, as it has a safe fix.',
    'value-wrong-chars': 'An old spelling is told apart, as it has a safe fix.',
    'unknown-document-relation': 'An old spelling is told apart, as it has a safe fix.',
    'unknown-document-relation-group': 'An old spelling is told apart, as it has a safe fix.',
    'invalid-document-level': 'An old spelling is told apart, as it has a safe fix.',
  },
  example: {
    wrong: '(s1b / bark-01 :modstr full-affirmative)',
    right: '(s1b / bark-01 :modal-strength full-affirmative)',
  },
  inSentence({ sentence, uses, vocabulary }, report) {
    for (const use of uses) {
      const { edge, spelling } = use;
      if (spelling !== edge.role) reportOld(edge.branch.role, spelling, report);
      const keyword = keywordFor(use);
      if (keyword && keyword !== edge.value) reportOld(edge.branch.target as Atom, keyword, report);
    }
    if (sentence.dialect === 'amr') return;
    for (const { concept, tree } of sentence.nodes) {
      const current = concept.length > SHORT ? OLD_CONCEPTS.get(concept) : undefined;
      if (current && !vocabulary.concept(concept)) reportOld(tree.concept!, current, report);
    }
    checkDocumentGraph(sentence, report);
  },
};

function checkDocumentGraph(sentence: Sentence, report: Report): void {
  for (const { role } of sentence.syntax.document?.groups ?? []) {
    if (RELATION_GROUPS.has(role.text.toLowerCase())) reportOld(role, role.text.toLowerCase(), report);
  }
  for (const { group, role, triple } of sentence.relations) {
    if (!RELATION_GROUPS.get(group.role.text)?.relations.has(role)) {
      const relation = respelt('relations', role);
      if (documentRelation(relation)) reportOld(triple.role!, relation, report);
    }
    for (const end of [triple.source!, triple.target!]) {
      if (numberIn(end.text) !== undefined || KEYWORDS.has(end.text) || sentence.variables.has(end.text)) continue;
      const keyword = respelt('keywords', end.text);
      if (KEYWORDS.has(keyword)) reportOld(end, keyword, report);
    }
  }
}

function reportOld(atom: Atom, current: string, report: Report): void {
  if (atom.text === current) return;
  report(atom, `${atom.text} is now written ${current}.`, {
    fixes: () => [safe(`Change to ${current}`, replace(atom, current))],
  });
}
