import type { Inference } from '../../../language/inference';
import { pause } from '../../../project/pause';
import { valueOf, type Precedent, type PrecedentBranch, type PrecedentNode } from '../../../project/precedent';
import type { Precedents } from '../../../project/precedents';
import { anchorsOf, unnumbered, type Anchor, type Wrapper } from './anchors';
import { ConceptCandidates } from './concepts';
import { evidenceOf, type Evidence } from './evidence';
import { NAME_PART, NONE, slotsOf, type Bearer, type Item, type Slot } from './items';
import { Classifier, Ranker } from './learners';
import * as ask from './questions';

/** The look-ups of words cover the whole project. Its habits are learnt from a sample, so that the cost has a bound. */
const MOST_SENTENCES = 400;
const MOST_WORDS = 9000;
/** Choosing heads takes quadratic time. */
export const LONGEST_SENTENCE = 150;

/** In place of a concept: the participant is the one that the host's head has. */
export const SHARED = 'shared';

/** How a project turns its words into graphs. Without precedents, every part answers as its rule does. */
export class Model {
  readonly kinds = new Classifier();
  readonly concepts = new Ranker();
  readonly heads = new Ranker();
  readonly wrappers = new Classifier();
  readonly links = new Classifier();
  readonly slots = new Classifier();
  readonly fillers = new Classifier();
  readonly nameTypes = new Classifier();
  /** Which node gets the words of a name or of a participant. */
  readonly alignments = new Classifier();
  readonly attributes = new Map(ask.ATTRIBUTES.map((role) => [role, new Classifier()]));

  private constructor(
    readonly conceptCandidates: ConceptCandidates,
    readonly precedents: Precedents,
  ) {}

  static async learn(precedents: Precedents, inference: Inference): Promise<Model> {
    const examples = [];
    for (const precedent of sampleOf(precedents)) {
      examples.push({
        precedent,
        evidence: await evidenceOf(precedent, precedents, inference),
        anchors: anchorsOf(precedent),
      });
      await pause();
    }
    const spellings = examples.flatMap(({ evidence, anchors }) =>
      anchors.flatMap(({ position, kind, node }) =>
        node ? [{ word: evidence.words[position]!, kind, concept: node.concept }] : [],
      ),
    );
    const model = new Model(new ConceptCandidates(spellings), precedents);
    for (const { precedent, evidence, anchors } of examples) {
      model.add(precedent, evidence, anchors);
      await pause();
    }
    const { kinds, concepts, heads, wrappers, links, slots, fillers, nameTypes, alignments, attributes } = model;
    for (const learner of [
      kinds,
      concepts,
      heads,
      wrappers,
      links,
      slots,
      fillers,
      nameTypes,
      alignments,
      ...attributes.values(),
    ]) {
      await learner.fit();
    }
    return model;
  }

  private add(precedent: Precedent, evidence: Evidence, anchors: readonly Anchor[]): void {
    const items = anchors.map(({ position, kind, node, link }): Item => {
      return {
        word: evidence.words[position]!,
        kind,
        link,
        end: position + (kind === 'name' ? node!.name!.words.length : 1),
      };
    });
    anchors.forEach(({ head }, at) => (items[at]!.head = head && items[anchors.indexOf(head)]));

    let previous = NONE;
    for (const word of evidence.words) {
      const item = items.find((each) => each.word.position <= word.position && word.position < each.end);
      const kind = !item ? NONE : item.word === word ? item.kind : NAME_PART;
      this.kinds.add(ask.kindQuestion(evidence, word, previous), kind);
      previous = kind;
    }

    const anchored = new Set(
      anchors.flatMap(({ node, wrappers }) => [node, ...wrappers.map((wrapper) => wrapper.node)]),
    );
    const addAttributes = (bearer: Bearer, node: PrecedentNode): void => {
      const decided: string[] = [];
      for (const [role, classifier] of this.attributes) {
        const value = valueOf(node, role)?.toLowerCase() ?? NONE;
        // Negation is a matter of its own.
        classifier.add(
          ask.attributeQuestion(evidence, items, bearer, role, decided),
          value.replace('-negative', '-affirmative'),
        );
        if (value !== NONE) decided.push(`${role} ${value}`);
      }
    };
    const addSlots = (node: PrecedentNode, slots: readonly Slot[]): void => {
      const edges = node.branches.filter(
        ({ role, target }) => typeof target !== 'string' && !/^:(?:name|quote)$/.test(role),
      );
      const isOpen = ({ target }: PrecedentBranch): boolean =>
        !anchored.has(target as PrecedentNode) || (target as PrecedentNode).parent !== node;
      const taken = edges.filter((edge) => !isOpen(edge)).map(({ role }) => unnumbered(role));
      matchSlots(slots, edges.filter(isOpen)).forEach((branch, place) => {
        const slot = slots[place]!;
        this.slots.add(
          ask.slotQuestion(evidence, slot, taken, slots.slice(0, place)),
          branch ? unnumbered(branch.role) : NONE,
        );
        if (!branch) return;
        taken.push(branch.role);
        const filler = branch.target as PrecedentNode;
        const isShared = filler.parent !== node && (!slot.mark || anchored.has(filler)) && !slot.wrapper;
        this.fillers.add(
          ask.fillerQuestion(slot, branch.role),
          isShared ? SHARED : anchored.has(filler) ? 'person' : filler.concept,
        );
        if (isShared || anchored.has(filler)) return;
        addAttributes({ slot, concept: filler.concept }, filler);
        if (precedent.hasAlignment)
          this.alignments.add(
            ask.slotAlignmentQuestion(slot),
            filler.words.includes(slot.source.position) ? 'entity' : NONE,
          );
      });
    };
    anchors.forEach(({ node, kind, wrappers }, at) => {
      const item = items[at]!;
      this.heads.add(ask.headCandidates(evidence, items, item), item.head ? items.indexOf(item.head) + 1 : 0);
      const addWrappers = (own: readonly Wrapper[], inner?: string): void => {
        for (const wrapper of [...own, undefined]) {
          const answer = wrapper ? `${wrapper.concept} ${wrapper.role}` : NONE;
          this.wrappers.add(ask.wrapperQuestion(evidence, items, item, inner), answer);
          inner = wrapper?.concept;
        }
      };
      const joins = wrappers.flatMap(({ isJoining }, level) => (isJoining ? level : []));
      addWrappers(wrappers.slice(0, joins[0]));
      if (joins.length) addWrappers(wrappers.slice(joins.at(-1)! + 1), wrappers[joins.at(-1)!]!.concept);
      for (const wrapper of precedent.hasAlignment ? wrappers : []) {
        const isAligned = wrapper.node.words.includes(item.word.position);
        this.alignments.add(ask.wrapperAlignmentQuestion(wrapper.concept), isAligned ? 'entity' : NONE);
      }
      item.outer = wrappers.at(-1)?.concept;
      if (item.head) this.links.add(ask.linkQuestion(evidence, items, item), item.link!);
      for (const wrapper of wrappers) addAttributes({ item, wrapper: wrapper.concept }, wrapper.node);
      [node, ...wrappers.map((wrapper) => wrapper.node)].forEach((bearer, level) => {
        if (bearer)
          addSlots(
            bearer,
            slotsOf(
              evidence,
              items,
              item,
              wrappers.map(({ concept }) => concept),
              level,
            ),
          );
      });
      if (!node) return;

      addAttributes({ item }, node);
      if (kind === 'name') {
        this.nameTypes.add(ask.nameTypeQuestion(evidence, item), node.concept);
        const name = node.branches.find(({ role }) => role === ':name')!.target as PrecedentNode;
        if (precedent.hasAlignment)
          this.alignments.add(
            ask.NAME_ALIGNMENT_QUESTION,
            [node.words.length ? 'entity' : NONE, name.words.length ? 'name' : NONE].join(' '),
          );
      } else {
        const candidates = this.conceptCandidates.of(item.word, kind);
        this.concepts.add(
          candidates,
          candidates.findIndex(({ concept }) => concept === node.concept),
        );
      }
    });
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

/** The latest sentences, which show the project's present habits, and others from all over it. */
function sampleOf({ all }: Precedents): Precedent[] {
  const usable = [...all].filter(({ words }) => words.length > 0 && words.length <= LONGEST_SENTENCE).reverse();
  const meanLength = usable.reduce((sum, { words }) => sum + words.length, 0) / usable.length;
  const size = Math.min(MOST_SENTENCES, Math.ceil(MOST_WORDS / meanLength));
  if (!(usable.length > size)) return usable;
  const latest = Math.floor(size / 4);
  const step = (usable.length - latest) / (size - latest);
  return Array.from({ length: size }, (_, at) => usable[at < latest ? at : latest + Math.floor((at - latest) * step)]!);
}
