import { quote } from '../syntax/print';
import { invert, MAY_LOOP } from './triples';

/** One way to settle a decision. */
export interface Option {
  readonly value: string;
  /** Only a model, or a count of precedents, gives one. A rule just lists its options in order. */
  readonly probability?: number | undefined;
}

/** What a predictor chose from. */
export interface Choice {
  /** The first is the one that was taken. */
  readonly options: readonly Option[];
  /** A few words on what speaks for it, for the annotator. */
  readonly reason?: string | undefined;
  /** By default a choice is reviewed if a model was unsure of it, or if a rule left more than one option. */
  readonly needsReview?: boolean | undefined;
}

/** A rule's options, in its order of preference. */
export function choiceOf(values: readonly string[], details: Omit<Choice, 'options'> = {}): Choice {
  return { options: [...new Set(values)].map((value) => ({ value })), ...details };
}

/** A node of the graph that a drafter builds, which is in no text yet. One that two branches lead to is a reentrancy. */
export interface DraftNode {
  concept: string;
  /** The positions of the words that express it, counted from 0. */
  words: readonly number[];
  branches: DraftBranch[];
  /** Where the concept is a guess. */
  choice?: Choice | undefined;
}

export interface DraftBranch {
  role: string;
  /** A node, or a constant as it is written. */
  target: DraftNode | string;
  /** Where the constant, or else the role, is a guess. An option may be a path, as graph/paths.ts has it. */
  choice?: Choice | undefined;
}

export function draftNode(concept: string, words: readonly number[] = [], ...branches: DraftBranch[]): DraftNode {
  return { concept, words, branches };
}

/** A `name` node with these parts. By convention its entity has the words, and it has none. */
export function nameNode(parts: readonly string[]): DraftNode {
  return draftNode('name', [], ...parts.map((part, at) => ({ role: `:op${at + 1}`, target: quote(part.normalize()) })));
}

/** Any text as a concept: nothing in it can be taken for Penman's punctuation, a constant or a sense number. */
export function conceptName(text: string): string {
  const parts = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = parts.join('-').replace(/-(?=\d+$)/, '');
  return /\p{L}/u.test(name) ? name : 'thing';
}

export function branchOf(node: DraftNode, role: string): DraftBranch | undefined {
  return node.branches.find((branch) => branch.role === role);
}

/** Leaves out a branch that the node already has, and one that would lead back to it. */
export function addBranch(node: DraftNode, role: string, target: DraftNode | string, choice?: Choice): void {
  const isRepeat = node.branches.some((branch) => branch.role === role && branch.target === target);
  if (!isRepeat && target !== node) node.branches.push({ role, target, choice });
}

/** Every node once, in the order in which they are printed. */
export function nodesOf(top: DraftNode, found = new Set<DraftNode>()): Set<DraftNode> {
  found.add(top);
  for (const { target } of top.branches) {
    if (typeof target !== 'string' && !found.has(target)) nodesOf(target, found);
  }
  return found;
}

/**
 * Hangs a clause from a node that it mentions, by turning round the branches on the shortest way between them:
 * "the boy who can swim" is `boy :ARG0-of (swim :ARG1-of possible)`. False if the clause does not mention the node.
 */
export function hangFrom(node: DraftNode, clause: DraftNode): boolean {
  const cameFrom = new Map<DraftNode, [DraftNode, DraftBranch] | undefined>([[clause, undefined]]);
  for (const source of cameFrom.keys()) {
    for (const branch of source.branches) {
      const { target } = branch;
      if (typeof target !== 'string' && !cameFrom.has(target)) cameFrom.set(target, [source, branch]);
    }
  }
  let at = node;
  for (let step = cameFrom.get(at); step; step = cameFrom.get(at)) {
    const [source, branch] = step;
    turn(source, branch, at);
    at = source;
  }
  return at !== node;
}

/** The official validator takes any branch that leads up for a cycle, so each is written at its upper end instead. */
export function turnUpwardBranches(node: DraftNode, above = new Set<DraftNode>(), seen = new Set<DraftNode>()): void {
  above.add(node);
  seen.add(node);
  for (const branch of [...node.branches]) {
    const { role, target } = branch;
    if (typeof target === 'string' || MAY_LOOP.has(role)) continue;
    if (above.has(target)) turn(node, branch, target);
    else if (!seen.has(target)) turnUpwardBranches(target, above, seen);
  }
  above.delete(node);
}

function turn(source: DraftNode, branch: DraftBranch, target: DraftNode): void {
  source.branches.splice(source.branches.indexOf(branch), 1);
  // A path through other nodes cannot be turned, so a choice that rests on one is lost.
  const isRole = ({ value }: Option): boolean => !value.includes(' ');
  const roles = branch.choice && isRole(branch.choice.options[0]!) ? branch.choice.options.filter(isRole) : undefined;
  const options = roles?.map((option) => ({ ...option, value: turned(option.value) }));
  target.branches.push({ role: turned(branch.role), target: source, choice: options && { ...branch.choice, options } });
}

function turned(role: string): string {
  return role === ':domain' ? ':mod' : invert(role);
}
