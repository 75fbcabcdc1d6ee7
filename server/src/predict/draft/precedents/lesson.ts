import { valueOf, type Precedent, type PrecedentBranch, type PrecedentNode } from '../../../project/precedent';
import { unnumbered, type Anchor, type Wrapper } from './anchors';
import type { Evidence } from './evidence';
import { NONE, slotsOf, type Bearer, type Item, type Slot } from './items';
import type { Question } from './learners';
import { SHARED, type Model } from './model';
import * as ask from './questions';

/** So many examples show that a project does without an attribute. */
const ENOUGH_TO_OMIT = 1000;

/** Gives the model the questions that drafting a precedent would raise, with the annotator's answers. */
export class Lesson {
  private readonly items: Item[];
  /** The nodes that belong to an item. */
  private readonly anchored: ReadonlySet<PrecedentNode | undefined>;

  constructor(
    private readonly model: Model,
    private readonly precedent: Precedent,
    private readonly evidence: Evidence,
    private readonly anchors: readonly Anchor[],
  ) {
    this.items = anchors.map(({ position, kind, node, link }) => ({
      word: evidence.words[position]!,
      kind,
      link,
      end: position + (kind === 'name' ? node!.name!.words.length : 1),
    }));
    anchors.forEach(({ head }, at) => (this.items[at]!.head = head && this.items[anchors.indexOf(head)]));
    this.anchored = new Set(anchors.flatMap(({ node, wrappers }) => [node, ...wrappers.map((each) => each.node)]));
  }

  teach(): void {
    const { model, evidence, items } = this;
    this.addKinds();
    const heads = ask.headCandidates(evidence, items);
    this.anchors.forEach((anchor, at) => {
      const [item, { node, wrappers }] = [items[at]!, anchor];
      model.heads.add(heads[at]!, item.head ? items.indexOf(item.head) + 1 : 0);
      this.addWrappers(item, anchor);
      item.outer = wrappers.at(-1)?.concept;
      if (item.head) model.links.add(ask.linkQuestion(evidence, items, item), item.link!);
      const concepts = wrappers.map(({ concept }) => concept);
      [node, ...wrappers.map((wrapper) => wrapper.node)].forEach((bearer, level) => {
        if (!bearer) return;
        this.addSlots(bearer, slotsOf(evidence, items, item, concepts, level));
        this.addAttributes(level ? { item, wrapper: bearer.concept } : { item }, bearer);
      });
      if (node) this.addConcept(item, node);
    });
  }

  private addKinds(): void {
    const { model, evidence } = this;
    const names = ask.nameCandidates(evidence);
    let previous = NONE;
    for (const word of evidence.words) {
      const item = this.items.find((each) => each.word.position <= word.position && word.position < each.end);
      const kind = item?.kind ?? NONE;
      const length = kind === 'name' && item!.word === word ? item!.end - word.position : 0;
      if (length < names[word.position]!.length) model.names.add(names[word.position]!, length);
      if (kind !== 'name') model.kinds.add(ask.kindQuestion(evidence, word, previous), kind);
      previous = kind;
    }
  }

  private addConcept(item: Item, node: PrecedentNode): void {
    const { model } = this;
    if (item.kind === 'name') {
      model.nameTypes.add(ask.nameTypeQuestion(this.evidence, item), node.concept);
      const name = node.branches.find(({ role }) => role === ':name')!.target as PrecedentNode;
      const aligned = [node.words.length ? 'entity' : NONE, name.words.length ? 'name' : NONE];
      this.addAlignment(ask.NAME_ALIGNMENT_QUESTION, aligned.join(' '));
    } else {
      const candidates = model.conceptCandidates.of(item.word, item.kind);
      const answer = candidates.findIndex(({ concept }) => concept === node.concept);
      model.concepts.add(candidates, answer);
    }
  }

  /** Those that hold further items are learnt as the links of these. */
  private addWrappers(item: Item, { wrappers }: Anchor): void {
    const addRun = (run: readonly Wrapper[], inner?: string): void => {
      for (const wrapper of [...run, undefined]) {
        const answer = wrapper ? `${wrapper.concept} ${wrapper.role}` : NONE;
        this.model.wrappers.add(ask.wrapperQuestion(this.evidence, this.items, item, inner), answer);
        inner = wrapper?.concept;
      }
    };
    const joins = wrappers.flatMap(({ isJoining }, level) => (isJoining ? level : []));
    addRun(wrappers.slice(0, joins[0]));
    if (joins.length) addRun(wrappers.slice(joins.at(-1)! + 1), wrappers[joins.at(-1)!]!.concept);
    for (const { concept, node } of wrappers)
      this.addAlignment(
        ask.wrapperAlignmentQuestion(concept),
        node.words.includes(item.word.position) ? 'entity' : NONE,
      );
  }

  private addSlots(node: PrecedentNode, slots: readonly Slot[]): void {
    const edges = node.branches.filter(
      ({ role, target }) => typeof target !== 'string' && !/^:(?:name|quote)$/.test(role),
    );
    const isOpen = ({ target }: PrecedentBranch): boolean =>
      !this.anchored.has(target as PrecedentNode) || (target as PrecedentNode).parent !== node;
    const taken = edges.filter((edge) => !isOpen(edge)).map(({ role }) => unnumbered(role));
    matchSlots(slots, edges.filter(isOpen)).forEach((branch, place) => {
      const slot = slots[place]!;
      const question = ask.slotQuestion(this.evidence, slot, taken, slots.slice(0, place));
      this.model.slots.add(question, branch ? unnumbered(branch.role) : NONE);
      if (!branch) return;
      taken.push(branch.role);
      this.addParticipant(slot, branch, node);
    });
  }

  private addParticipant(slot: Slot, { role, target }: PrecedentBranch, host: PrecedentNode): void {
    const filler = target as PrecedentNode;
    const hasWord = this.anchored.has(filler);
    const isShared = filler.parent !== host && (!slot.mark || hasWord) && !slot.wrapper;
    this.model.fillers.add(ask.fillerQuestion(slot, role), isShared ? SHARED : hasWord ? 'person' : filler.concept);
    if (isShared || hasWord) return;
    this.addAttributes({ slot, role, concept: filler.concept }, filler);
    this.addAlignment(
      ask.slotAlignmentQuestion(slot, filler.concept),
      filler.words.includes(slot.source.position) ? 'entity' : NONE,
    );
  }

  private addAttributes(bearer: Bearer, node: PrecedentNode): void {
    const decided: string[] = [];
    for (const [role, classifier] of this.model.attributes) {
      if (classifier.size > ENOUGH_TO_OMIT && !this.model.precedents.roleCounts.get(role)) continue;
      const value = valueOf(node, role)?.toLowerCase() ?? NONE;
      const question = ask.attributeQuestion(this.evidence, this.items, bearer, role, decided);
      // Negation is a matter of its own.
      classifier.add(question, value.replace('-negative', '-affirmative'));
      if (value !== NONE) decided.push(`${role} ${value}`);
    }
  }

  private addAlignment(question: Question, answer: string): void {
    if (this.precedent.hasAlignment) this.model.alignments.add(question, answer);
  }
}

/** Gives each marked slot a participant of its person, and then the unmarked slots the rest. */
function matchSlots(slots: readonly Slot[], branches: readonly PrecedentBranch[]): (PrecedentBranch | undefined)[] {
  const open = new Set(branches);
  const matched = slots.map((): PrecedentBranch | undefined => undefined);
  const tests: ((slot: Slot, node: PrecedentNode) => boolean)[] = [
    ({ mark }, node) =>
      mark?.person === (valueOf(node, ':refer-person') ?? '3rd') && mark.number === valueOf(node, ':refer-number'),
    ({ mark }, node) => mark?.person === valueOf(node, ':refer-person') && mark !== undefined,
    ({ mark }, node) =>
      mark !== undefined &&
      !/^[123]/.test(valueOf(node, ':refer-person') ?? '') &&
      (/^[34]/.test(mark.person) || node.concept === 'person'),
    ({ mark }) => !mark,
  ];
  for (const test of tests) {
    slots.forEach((slot, place) => {
      matched[place] ??= [...open].find(({ target }) => test(slot, target as PrecedentNode));
      open.delete(matched[place]!);
    });
  }
  return matched;
}
