import { eventEvidence, type EventEvidence } from '../graph/events';
import { nameWords } from '../graph/nodes';
import type { Node, Sentence } from '../graph/sentence';
import { hasConflict } from '../syntax/tree';
import type { Block } from './block';

export interface NodeSummary {
  readonly variable: string;
  readonly concept: string;
  readonly name: string | undefined;
  readonly wiki: string | undefined;
  readonly event: EventEvidence;
}

export interface RelationSummary {
  readonly group: string;
  readonly source: string;
  readonly role: string;
  readonly target: string;
}

/** What other sentences need to know of a block. It has no offsets, so most keystrokes leave it equal. */
export interface Summary {
  readonly isSentence: boolean;
  readonly hasConflict: boolean;
  readonly number: number | undefined;
  readonly id: string | undefined;
  readonly nodes: readonly NodeSummary[];
  /** The variables of its nodes that do not begin with its number. */
  readonly irregular: readonly string[];
  /** The `s1s0` of its document graph. */
  readonly documentVariable: string | undefined;
  /** Variables that the block mentions but does not define. */
  readonly outside: readonly string[];
  /** Variables that the block seems to have had, before a slip in it took their definitions away. */
  readonly lost: readonly string[];
  /** In the order of `Sentence.relations`. */
  readonly relations: readonly RelationSummary[];
}

export const UMR_VARIABLE = /^s(\d+)\p{Ll}+\d*$/u;

export const IDENTITY_ROLES = new Set([':same-entity', ':same-event']);

/** 12 for `s12d`. Whether the rest is well formed is not looked at. */
export function numberIn(variable: string): number | undefined {
  let number = 0;
  let at = 1;
  for (let digit; at < variable.length && (digit = variable.charCodeAt(at) - 48) >= 0 && digit <= 9; at++) {
    number = number * 10 + digit;
  }
  return variable[0] === 's' && at > 1 && at < variable.length ? number : undefined;
}

const NONE: readonly never[] = [];

/** A caller that has read the block already can pass the sentence. */
export function summaryOf(block: Block, sentence?: Sentence): Summary {
  return (block.summary ??= summarise(sentence ?? block.sentence)) as Summary;
}

function summarise(sentence: Sentence): Summary {
  const { number, isWellFormed } = sentence;
  const nodes: NodeSummary[] = [];
  const irregular: string[] = [];
  for (const node of sentence.variables.values()) {
    nodes.push(summariseNode(node, isWellFormed));
    if (number === undefined || numberIn(node.variable) !== number) irregular.push(node.variable);
  }
  return {
    isSentence: sentence.isSentence,
    hasConflict: hasConflict(sentence.syntax),
    number,
    id: sentence.id,
    nodes,
    irregular: irregular.length && sentence.dialect === 'umr' ? irregular : NONE,
    documentVariable: sentence.syntax.document?.variable?.text,
    outside: outsideVariables(sentence),
    lost: lostVariables(sentence),
    relations: sentence.relations.map(({ group, source, role, target }) => ({
      group: group.role.text,
      source,
      role,
      target,
    })),
  };
}

function summariseNode(node: Node, isWellFormed: boolean): NodeSummary {
  let name: string | undefined;
  let wiki: string | undefined;
  for (const { role, value } of node.edges) {
    if (role === ':name') name ??= nameWords(node).join(' ');
    else if (role === ':wiki') wiki ??= value;
  }
  // A slip in the brackets can give an aspect to the wrong node.
  const event = isWellFormed ? eventEvidence(node) : undefined;
  return { variable: node.variable, concept: node.concept, name, wiki, event };
}

function outsideVariables({ edges, relations, variables }: Sentence): readonly string[] {
  const outside: string[] = [];
  const note = (name: string): void => {
    if (numberIn(name) !== undefined && !variables.has(name) && UMR_VARIABLE.test(name)) outside.push(name);
  };
  for (const { value } of edges) if (value) note(value);
  for (const { source, target } of relations) {
    note(source);
    note(target);
  }
  return outside.length ? [...new Set(outside)] : NONE;
}

function lostVariables(sentence: Sentence): readonly string[] {
  const { source, syntax, variables } = sentence;
  const lost = sentence.strayAlignments.map((line) => sentence.nameOf(line.variable));
  if (syntax.problems.length) {
    const own = source.normalize().match(new RegExp(`s${sentence.number ?? '\\d+'}\\p{Ll}+\\d*`, 'gu')) ?? [];
    lost.push(...own.filter((variable) => !variables.has(variable)));
  }
  return lost.length ? [...new Set(lost)] : NONE;
}

/** `snt3`, or an AMR's id. */
export function sentenceLabel(block: Block): string {
  const { number, id } = summaryOf(block);
  return number === undefined ? (id ?? 'sentence') : `snt${number}`;
}
