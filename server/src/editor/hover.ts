import { coreferents } from '../document/chains';
import { sentenceLabel } from '../document/summary';
import { isRoleset, lemmaOf } from '../graph/nodes';
import type { Edge, Node } from '../graph/sentence';
import { baseRole, linkOf } from '../graph/triples';
import { findDecisions } from '../predict/split-roles/decisions';
import { documentRelation, KEYWORDS, RELATION_GROUPS } from '../schema/document-relations';
import type { Vocabulary } from '../schema/vocabulary';
import { percent } from '../text/percent';
import type { Span } from '../text/span';
import type { Cursor } from './cursor';
import { describeConcept, describeRole, describeRoleset } from './entries';
import { nodeLabel, wordsOf } from './labels';
import { bullets, code, codeBlock, paragraphs, plain } from './markdown';
import { describeWord } from './precedents';
import { subjectAt, type Subject } from './subject';
import { definitionOf, nodesOfWord } from './variables';

export interface Hover {
  readonly span: Span;
  readonly markdown: string;
}

const MOST_COREFERENTS = 12;

export async function hover(cursor: Cursor): Promise<Hover | undefined> {
  const subject = subjectAt(cursor.sentence, cursor.offset);
  if (!subject) return undefined;
  const markdown = paragraphs(
    await describeCandidates(cursor, subject.span),
    describe(cursor, subject),
    subject.kind === 'word' && (await describeWord(cursor, subject.position)),
  );
  return markdown ? { span: subject.span, markdown } : undefined;
}

function describe(cursor: Cursor, subject: Subject): string | undefined {
  const { text } = subject.span;
  const entry = (meaning: string | undefined): string | undefined => meaning && `${code(text)} ${plain(meaning)}`;
  switch (subject.kind) {
    case 'role':
      return describeEdge(cursor, subject.edge);
    case 'concept':
      return describeNode(cursor.vocabulary, subject.node);
    case 'variable':
      return describeVariable(cursor, subject.name);
    case 'value': {
      const values = cursor.vocabulary.role(subject.edge.role)?.values ?? {};
      return Object.hasOwn(values, text) ? entry(values[text]) : undefined;
    }
    case 'word': {
      const nodes = nodesOfWord(cursor, subject.position).map((node) => code(nodeLabel(node)));
      const counts = cursor.sentence.dialect === 'umr' || nodes.length > 0;
      return counts ? `Word ${subject.position + 1}: ${nodes.join(', ') || 'no node is aligned to it'}` : undefined;
    }
    case 'relation': {
      const relation = documentRelation(text, subject.group);
      return relation && paragraphs(entry(relation.meaning), codeBlock(relation.example, 'umr'));
    }
    case 'group':
      return entry(RELATION_GROUPS.get(text)?.meaning);
    case 'keyword':
      return entry(KEYWORDS.get(text)?.meaning);
  }
}

async function describeCandidates({ sentence, block, advisor }: Cursor, span: Span): Promise<string | undefined> {
  const decision = findDecisions(sentence).find((each) => each.span.start === span.start && each.roles.length > 1);
  if (!decision) return undefined;
  const { options, reason = '' } = await advisor.rankRoles(block, decision);
  return paragraphs(
    `**Suggested for UMR**, by the ${options[0]!.probability === undefined ? 'rules' : 'model'}: ${plain(reason)}`,
    bullets(
      options.map(
        ({ value, probability }) =>
          `${code(value)}${probability === undefined ? '' : ` ${plain(percent(probability))}`}`,
      ),
    ),
    '---',
  );
}

function describeEdge({ vocabulary, sentence }: Cursor, edge: Edge): string | undefined {
  const name = baseRole(edge.role);
  const role = vocabulary.role(name);
  const meaning = argumentMeaning(vocabulary, edge);
  return paragraphs(
    meaning && `${code(name)} of ${code(linkOf(edge).head.concept)}: **${plain(meaning)}**`,
    role &&
      name !== edge.role &&
      `${code(edge.role)} is the inverse of ${code(name)}: the relation runs the other way.`,
    role && describeRole(role, name, sentence.dialect),
  );
}

/** What the edge's numbered argument means in its frame. */
export function argumentMeaning(vocabulary: Vocabulary, edge: Edge): string | undefined {
  const { head, role } = linkOf(edge);
  return role.startsWith(':ARG') ? vocabulary.roleset(head.concept)?.arguments[role] : undefined;
}

function describeNode(vocabulary: Vocabulary, { concept }: Node): string | undefined {
  const roleset = vocabulary.roleset(concept);
  const abstract = vocabulary.concept(concept);
  if (!roleset && abstract) return describeConcept(abstract);
  if (!isRoleset(concept)) return undefined;
  const others = vocabulary.senses(lemmaOf(concept)).filter(({ name }) => name !== concept);
  const advice = 'For the meanings of English rolesets and their arguments, run **UMR: Download PropBank Frames**.';
  return paragraphs(
    roleset
      ? describeRoleset(roleset)
      : `${code(concept)} ${vocabulary.frames ? 'is not in the frame files.' : advice}`,
    others.length > 0 && 'Other senses:',
    bullets(others.map(({ name, meaning }) => `${code(name)} ${plain(meaning)}`)),
  );
}

function describeVariable(cursor: Cursor, variable: string): string | undefined {
  const mention = (name: string): string[] => {
    const definition = definitionOf(cursor, name);
    if (!definition) return [];
    const { block, node } = definition;
    const words = wordsOf(block.sentence, node);
    const place = block === cursor.block ? '' : ` in ${plain(sentenceLabel(block))}`;
    return [`${code(nodeLabel(node))}${words && ` “${plain(words)}”`}${place}`];
  };
  const home = definitionOf(cursor, variable)?.block;
  if (!home) return undefined;
  const chain = coreferents(cursor.document, variable);
  const rest = chain.length - MOST_COREFERENTS;
  return paragraphs(
    ...mention(variable),
    home !== cursor.block && home.sentence.text && `> ${plain(home.sentence.text)}`,
    chain.length > 0 && 'The same as:',
    bullets([...chain.slice(0, MOST_COREFERENTS).flatMap(mention), ...(rest > 0 ? [`and ${rest} more`] : [])]),
  );
}
