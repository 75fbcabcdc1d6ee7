import { sentenceLabel, summaryOf } from '../../document/summary';
import { variablePrefix } from '../../rewrite/variables';
import { KEYWORDS, RELATION_GROUPS } from '../../schema/document-relations';
import { lineStart } from '../../text/lines';
import { codeBlock } from '../markdown';
import type { Completion, Typing } from './item';

const SENTENCES_IN_REACH = 20;

export function inAlignment({ sentence, word, typed }: Typing): Completion[] {
  if (typed.startsWith(':')) return [];
  if (sentence.source.slice(lineStart(sentence.source, word.start), word.start).includes(':')) {
    const words = sentence.words.map((text, at): Completion => {
      const range = `${at + 1}-${at + 1}`;
      return { label: range, kind: 'word', description: text, filter: `${range} ${text}` };
    });
    return [...words, { label: '0-0', kind: 'value', description: 'no word' }];
  }
  return sentence.nodes
    .filter(({ variable }) => variable && !sentence.alignments.has(variable))
    .map(({ variable, concept }) => ({
      label: variable,
      kind: 'variable',
      description: concept,
      text: [`${variable}: `, ''],
      leadsOn: true,
    }));
}

export function inDocumentGraph(typing: Typing): Completion[] {
  const { sentence, word, typed, before } = typing;
  const { document } = sentence.syntax;
  if (!document?.concept || word.start < document.concept.end) {
    const head = `${variablePrefix(sentence)}s0 / sentence`;
    if (document?.concept) return [];
    return [
      { label: head, kind: 'concept', filter: 'sentence', text: before.endsWith('(') ? [head, ''] : [`(${head}`, ')'] },
    ];
  }
  // The brackets that are open here: the graph's, a group's, a relation's.
  const depth = [...before.slice(document.start)].reduce(
    (sum, each) => sum + Number(each === '(') - Number(each === ')'),
    0,
  );
  if (depth <= 1) return groups(typing);
  const group = document.groups.findLast(({ start }) => start < word.start)?.role.text ?? '';
  if (depth === 2) return ends(typing, group).map((end) => ({ ...end, text: [`(${end.label} `, ')'] }));
  if (before.endsWith('(') && !typed.startsWith(':'))
    return ends(typing, group).map((end) => ({ ...end, text: [`${end.label} `, ''] }));
  if (/\s:[\w-]+$/.test(before)) return ends(typing, group).map((end) => ({ ...end, leadsOn: false }));
  return Array.from(RELATION_GROUPS.get(group)?.relations.values() ?? [], ({ name, meaning, example }) => ({
    label: name,
    kind: 'role',
    description: meaning,
    documentation: codeBlock(example, 'umr'),
    filter: typed.startsWith(':') ? name : name.slice(1),
    text: [`${name} `, ''],
    leadsOn: true,
  }));
}

function groups({ sentence, typed }: Typing): Completion[] {
  const present = sentence.syntax.document!.groups.filter(({ triples }) => triples.length).map(({ role }) => role.text);
  return [...RELATION_GROUPS.values()]
    .filter(({ name }) => !present.includes(name))
    .map(({ name, meaning }) => ({
      label: name,
      kind: 'role',
      description: meaning,
      filter: typed.startsWith(':') ? name : name.slice(1),
      text: [`${name} ((`, '))'],
      leadsOn: true,
    }));
}

/** What can stand at either end of a relation: the group's keywords, and the nodes of this and earlier sentences. */
function ends({ document, block }: Typing, group: string): Completion[] {
  const keywords = [...KEYWORDS.values()]
    .filter((keyword) => keyword.group === group)
    .map(({ name, meaning }): Completion => ({ label: name, kind: 'value', description: meaning, leadsOn: true }));
  const [own = [], ...earlier] = document.blocks
    .slice(Math.max(0, block.index - SENTENCES_IN_REACH), block.index + 1)
    .reverse()
    .map((each) =>
      summaryOf(each)
        .nodes.filter(({ concept }) => concept !== 'name')
        .map(({ variable, concept, name = '' }): Completion => ({
          label: variable,
          kind: 'variable',
          description: `${concept} ${name}`.trim() + (each === block ? '' : `, ${sentenceLabel(each)}`),
          filter: `${variable} ${concept} ${name}`,
          leadsOn: true,
        })),
    );
  return [...own, ...keywords, ...earlier.flat()];
}
