// Which words have nodes, and what those are.
import { addBranch, draftNode, nameNode, type DraftNode, type Option } from '../../../graph/draft';
import { softmax } from '../../../language/numbers';
import { valueOf } from '../../../project/precedent';
import { counted } from '../../../text/wording';
import type { Kind } from './anchors';
import { isMereNegator, type Evidence } from './evidence';
import { numberIn } from './glosses';
import { NONE, type Item } from './items';
import type { Model } from './model';
import { MOST_OPTIONS, preferSomething, quietChoice } from './options';
import * as ask from './questions';

/** A name that is missed costs far more typing than one that is wrong. */
const LIKELY_NAME = 0.15;

export function findItems(evidence: Evidence, model: Model): Item[] {
  const names = findNames(evidence, model);
  const items: Item[] = [];
  for (const word of evidence.words) {
    const last = items.at(-1);
    if (last && last.end > word.position) continue;
    const isPossible = ({ value }: Option): boolean =>
      value === 'number' ? numberIn(word.word) !== undefined : value === NONE || word.wordClass !== 'punctuation';
    const question = ask.kindQuestion(evidence, word, last?.end === word.position ? last.kind : NONE);
    const kind = isMereNegator(word)
      ? NONE
      : (preferSomething(model.kinds.rank(question).filter(isPossible))[0]?.value ?? NONE);
    const name = names.find((each) => each.word === word);
    if (name ?? kind !== NONE) items.push(name ?? { word, kind: kind as Kind, end: word.position + 1 });
  }
  if (items.some(({ kind }) => kind !== 'number')) return items;
  // A sentence of particles alone still needs a top.
  const word = evidence.words.find(({ wordClass }) => wordClass !== 'punctuation' && wordClass !== 'number');
  return word ? [{ word, kind: 'entity', end: word.position + 1 }] : items;
}

/** The likeliest first, and none that overlaps a likelier one. */
function findNames(evidence: Evidence, model: Model): Item[] {
  const { words } = evidence;
  const runs = ask
    .nameCandidates(evidence)
    .flatMap((candidates, start) =>
      softmax(candidates.map((each) => model.names.score(each))).flatMap((chance, length) =>
        length && chance > LIKELY_NAME ? [{ chance, run: words.slice(start, start + length) }] : [],
      ),
    );
  const names: Item[] = [];
  for (const { run } of runs.sort((a, b) => b.chance * b.run.length - a.chance * a.run.length)) {
    const [word, end] = [run[0]!, run.at(-1)!.position + 1];
    const isFree = names.every((other) => other.end <= word.position || end <= other.word.position);
    if (isFree && run.some(({ wordClass }) => wordClass !== 'punctuation') && !run.some(isMereNegator))
      names.push({ word, kind: 'name', end });
  }
  return names;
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
  const namesakes = ask.namesakesOf(words);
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
