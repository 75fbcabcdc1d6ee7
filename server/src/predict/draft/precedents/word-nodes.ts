// Which words have nodes, and what those are.
import { addBranch, draftNode, nameNode, type DraftNode, type Option } from '../../../graph/draft';
import { valueOf } from '../../../project/precedent';
import { bare } from '../../../project/spelling';
import { counted } from '../../../text/wording';
import type { Kind } from './anchors';
import { isMereNegator, type Evidence } from './evidence';
import { numberIn } from './glosses';
import { NAME_PART, NONE, type Item } from './items';
import type { Model } from './model';
import { MOST_OPTIONS, preferSomething, quietChoice } from './options';
import * as ask from './questions';

export function findItems(evidence: Evidence, model: Model): Item[] {
  const items: Item[] = [];
  let previous = NONE;
  for (const word of evidence.words) {
    const isPossible = ({ value }: Option): boolean =>
      value === 'number'
        ? numberIn(word.word) !== undefined
        : value === NONE || value === NAME_PART || word.wordClass !== 'punctuation';
    const options = model.kinds.rank(ask.kindQuestion(evidence, word, previous)).filter(isPossible);
    let kind = isMereNegator(word) ? NONE : (preferSomething(options)[0]?.value ?? NONE);
    if (kind === NAME_PART && !previous.startsWith('name')) kind = word.wordClass === 'punctuation' ? NONE : 'name';
    if (kind === NAME_PART) items.push({ ...items.pop()!, end: word.position + 1 });
    else if (kind !== NONE) items.push({ word, kind: kind as Kind, end: word.position + 1 });
    previous = kind;
  }
  if (items.some(({ kind }) => kind !== 'number')) return items;
  // A sentence of particles alone still needs a top.
  const word = evidence.words.find(({ wordClass }) => wordClass !== 'punctuation' && wordClass !== 'number');
  return word ? [{ word, kind: 'entity', end: word.position + 1 }] : items;
}

/** A constant, for a number. */
export function nodeOf(item: Item, evidence: Evidence, model: Model): DraftNode | string {
  const { word, kind } = item;
  if (kind === 'number') return numberIn(word.word)!;
  if (kind === 'name') return namedEntity(item, evidence, model);
  const ranked = model.conceptCandidates
    .of(word, kind)
    .map((candidate) => ({ ...candidate, score: model.concepts.score(candidate) }))
    .sort((a, b) => b.score - a.score);
  const [best] = ranked;
  const node = draftNode(best!.concept, [word.position]);
  const rivals = ranked.slice(1, MOST_OPTIONS).filter(({ precedents }) => precedents);
  if (rivals.length) {
    const reason = best!.precedents ? `as in ${counted(best!.precedents, 'precedent')}` : undefined;
    node.choice = {
      options: [best!, ...rivals].map(({ concept }) => ({ value: concept })),
      reason,
      needsReview: false,
    };
  }
  return node;
}

function namedEntity(item: Item, evidence: Evidence, model: Model): DraftNode {
  const words = evidence.words.slice(item.word.position, item.end);
  const positions = words.map(({ position }) => position);
  const isSameName = (
    { name }: { name?: { words: readonly number[] } | undefined },
    forms: readonly { form: string }[],
  ): boolean => name?.words.map((at) => bare(forms[at]!.form)).join(' ') === words.map(({ form }) => form).join(' ');
  const namesakes = [
    ...item.word.uses.form.filter(({ node, precedent }) => node && isSameName(node, precedent.words)),
    ...item.word.uses.stem.filter(({ node }) => words.length === 1 && node?.name?.words.length === 1),
  ].map(({ node }) => node!);
  const [known] = namesakes;
  const types = model.nameTypes.rank(ask.nameTypeQuestion(evidence, item));
  const entity = draftNode(known?.concept ?? types[0]!.value);
  if (!known) entity.choice = quietChoice(types);
  const wiki = namesakes.map((each) => valueOf(each, ':wiki')).find(Boolean);
  if (wiki) addBranch(entity, ':wiki', wiki);
  const name = nameNode(
    known?.name!.parts ?? words.map(({ word }) => word.form.replace(/(?<=.)\p{Terminal_Punctuation}+$/u, '')),
  );
  addBranch(entity, ':name', name);
  const aligned = model.alignments.rank(ask.NAME_ALIGNMENT_QUESTION)[0]!.value;
  if (aligned.includes('entity')) entity.words = positions;
  if (aligned.includes('name')) name.words = positions;
  return entity;
}
