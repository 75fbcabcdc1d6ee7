import { addBranch, choiceOf, draftNode, nodesOf, type DraftNode, type Option } from '../../../graph/draft';
import { bestTree } from '../../../language/spanning-tree';
import { addQuotes } from '../conventions';
import type { Draft } from '../drafter';
import type { Wrapper } from './anchors';
import { Completer } from './completer';
import type { Evidence } from './evidence';
import { NONE, type Item, type Spine } from './items';
import { mergeLists, numberOperands } from './lists';
import type { Model } from './model';
import { quietChoice } from './options';
import * as ask from './questions';
import { hasUnplacedNegation } from './rules';
import { findItems, nodeOf } from './word-nodes';

const LIKELY_WRAPPER = 0.3;
const MOST_WRAPPERS = 6;
const UNIQUE_ROLE = /^:(?:ARG\d|actor|undergoer|experiencer)$/;
const ROLE_OF_NODES = /^:(?:temporal|place|mod|manner|actor|theme|undergoer)$/;

/** Asks the model its questions about one sentence, and builds the graph that the answers give. */
export class Composer {
  private readonly items: Item[];
  private readonly spines = new Map<Item, Spine>();

  constructor(
    private readonly evidence: Evidence,
    private readonly model: Model,
  ) {
    this.items = findItems(evidence, model);
  }

  compose(): Draft | undefined {
    const { evidence, items, model } = this;
    if (!items.length) return undefined;
    const scores = ask.headCandidates(evidence, items).map((row) => row.map((each) => model.heads.score(each)));
    bestTree(scores).forEach((head, at) => (items[at]!.head = items[head]));

    const root = items.find(({ head }) => !head)!;
    this.build(root);
    this.asNode(root);
    if (hasUnplacedNegation(evidence, items)) {
      const { core } = this.spines.get(root)!;
      const doubt = choiceOf(['-', '+'], { reason: 'the translation has a negation' });
      addBranch(typeof core === 'string' ? this.asNode(root) : core, ':polarity', '-', doubt);
    }
    new Completer(evidence, model, items, this.spines).complete(root);
    const top = this.asNode(root);
    for (const node of [...nodesOf(top)].reverse()) mergeLists(node);
    for (const node of nodesOf(top)) numberOperands(node);
    addQuotes(top, model.precedents);
    const covered = (position: number): boolean =>
      items.some(({ word, end }) => word.position <= position && position < end);
    const leftOut = evidence.words.filter(
      ({ position, wordClass }) => /^(?:verb|noun)$/.test(wordClass) && !covered(position),
    );
    return { top, dialect: 'umr', leftOut: leftOut.map(({ position }) => position) };
  }

  /** Makes the nodes of the item and of all below it, and links them. */
  private build(item: Item): void {
    const { evidence, items, model } = this;
    const spine: Spine = { core: nodeOf(item, evidence, model), wrappers: [] };
    this.spines.set(item, spine);
    const dependents = items.filter(({ head }) => head === item);
    const links = dependents.map((dependent) => {
      this.build(dependent);
      return this.chooseLink(dependent, dependents);
    });
    this.addWrappers(item);
    const { length } = spine.wrappers;
    dependents.forEach((dependent, at) => this.attach(dependent, links[at]!));
    if (spine.wrappers.length > length) this.addWrappers(item);
    for (const wrapper of spine.wrappers) {
      const [aligned] = model.alignments.rank(ask.wrapperAlignmentQuestion(wrapper.concept));
      if (aligned!.value !== NONE) wrapper.words = [item.word.position];
    }
  }

  /** Returns all that were possible. */
  private chooseLink(item: Item, sisters: readonly Item[]): Option[] {
    const { core, wrappers } = this.spines.get(item)!;
    item.outer = wrappers.at(-1)?.concept;
    const isConstant = typeof core === 'string' && !item.outer;
    const isBarred = (role: string): boolean =>
      (isConstant && ROLE_OF_NODES.test(role)) || (UNIQUE_ROLE.test(role) && sisters.some(({ link }) => link === role));
    const ranked = this.model.links.rank(ask.linkQuestion(this.evidence, this.items, item));
    const options = ranked.filter(({ value }) => !isBarred(value));
    item.link = options[0]?.value ?? (isConstant ? ':quant' : ':theme');
    return options;
  }

  private attach(item: Item, options: readonly Option[]): void {
    const [{ core, wrappers }, spine] = [this.spines.get(item)!, this.spines.get(item.head!)!];
    const target = wrappers.at(-1) ?? core;
    const [concept, role, ownRole] = item.link!.split(' ') as [string, string?, string?];
    if (role && ownRole) {
      const joining = spine.wrappers.find((each) => each.concept === concept) ?? wrap(spine, { concept, role });
      addBranch(joining, ownRole, target);
    } else {
      const roles = options.filter(({ value }) => !/ |^:op$/.test(value));
      const choice = typeof target === 'string' || roles[0] !== options[0] ? undefined : quietChoice(roles);
      addBranch(typeof spine.core === 'string' ? this.asNode(item.head!) : spine.core, item.link!, target, choice);
    }
  }

  private addWrappers(item: Item): void {
    const spine = this.spines.get(item)!;
    while (spine.wrappers.length < MOST_WRAPPERS) {
      const question = ask.wrapperQuestion(this.evidence, this.items, item, spine.wrappers.at(-1)?.concept);
      const best = this.model.wrappers.rank(question).find(({ value }) => value !== NONE);
      if (!best || best.probability! < LIKELY_WRAPPER) return;
      const [concept, role] = best.value.split(' ') as [string, string];
      if (spine.wrappers.some((each) => each.concept === concept)) return;
      wrap(spine, { concept, role });
    }
  }

  /** The outermost node. A bare number gets one. */
  private asNode(item: Item): DraftNode {
    const spine = this.spines.get(item)!;
    return (
      spine.wrappers.at(-1) ??
      (typeof spine.core === 'string' ? wrap(spine, { concept: 'thing', role: ':quant' }) : spine.core)
    );
  }
}

function wrap(spine: Spine, { concept, role }: Wrapper): DraftNode {
  const wrapper = draftNode(concept, [], { role, target: spine.wrappers.at(-1) ?? spine.core });
  spine.wrappers.push(wrapper);
  return wrapper;
}
