import { addBranch, branchOf, choiceOf, draftNode, type DraftBranch, type DraftNode } from '../../../graph/draft';
import { valueOfOrdinal, valueOfWord } from '../../../language/english/numbers';
import { hasRelation, lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { own } from '../../../text/tables';
import { unitOf } from './chunks/amounts';
import { isMeaningful, lowerLemma, ofPhrase, type Composer } from './composer';
import { roleNoun } from './role-nouns';
import { QUANTIFIERS } from './rules';

/** The node of a word whose meaning has a set shape in AMR, if it is one. */
export function shapedNode(composer: Composer, word: Word): DraftNode | undefined {
  for (const build of [
    partitive,
    sortOf,
    chunk,
    vagueMeasure,
    relativeTime,
    ordinal,
    roleNoun,
    unspokenNoun,
    placeOfName,
  ]) {
    const node = build(composer, word);
    if (node) return node;
  }
  return undefined;
}

/** A number cannot be a concept, so where one needs a node it counts a `thing`. */
function chunk(composer: Composer, word: Word): DraftNode | undefined {
  const { value, kind } = composer.chunks.get(word) ?? {};
  if (value === undefined || (typeof value !== 'string' && (kind !== 'number' || hasRelation(word, 'nummod'))))
    return value;
  const concepts = hasRelation(word, 'nsubj') ? ['person', 'thing'] : ['thing', 'person'];
  const node = draftNode(concepts[0]!, typeof value === 'string' ? [word.index] : [], {
    role: ':quant',
    target: value,
  });
  return { ...node, choice: choiceOf(concepts) };
}

/** "Two of the boys", "a lot of money", "hundreds of people" and "5 kilos of rice" are about the noun after "of". */
function partitive(composer: Composer, word: Word): DraftNode | undefined {
  const whole = ofPhrase(composer, word);
  const { value, kind } = composer.chunks.get(word) ?? {};
  const name = kind === 'phrase' && typeof value === 'object' ? value.concept : lowerLemma(word);
  const multiple = word.features.Number === 'Plur' ? valueOfWord(word.lemma.replace(/s$/, '')) : undefined;
  const isAmount = kind === 'number' || kind === 'measure' || kind === 'share' || kind === 'duration';
  if (!whole || composer.built.has(whole) || !(isAmount || multiple || QUANTIFIERS.includes(name))) return undefined;
  const isDefinite = composer.tree.children(word, 'det').some(({ lemma }) => lemma === 'the');
  if (name === 'number' && isDefinite) return undefined;

  composer.attached.add(whole);
  const set = composer.phrase(whole);
  // "Tens of thousands of" is one multiple.
  const inner = multiple && (set.concept === 'multiple' ? set : branchOf(set, ':quant')?.target);
  if (typeof inner === 'object' && inner.concept === 'multiple') {
    const [size] = inner.branches as [DraftBranch];
    const count = typeof size.target === 'object' ? branchOf(size.target, ':quant')! : size;
    count.target = String(multiple! * Number(count.target));
    inner.words = [word.index, ...inner.words];
    return set;
  }
  const amount = isAmount
    ? value!
    : multiple
      ? draftNode('multiple', [word.index], { role: ':op1', target: String(multiple) })
      : ((value as DraftNode | undefined) ?? draftNode(name, [word.index]));
  const isShare = kind === 'share' || name === 'half';
  const isKnownSet = whole.upos === 'PRON' || composer.tree.child(whole, 'det', 'nmod:poss', 'nummod') !== undefined;
  const isWhole = /^(?:all|both|each)$/.test(name);
  if (!isShare && (!isKnownSet || (isWhole && whole.upos !== 'PRON'))) {
    addBranch(set, kind === 'duration' ? ':duration' : isWhole ? ':mod' : ':quant', amount);
    return set;
  }
  const isPeople = whole.entity === 'person' || /^(?:we|you|they)$/.test(set.concept);
  const member = draftNode(
    whole.upos === 'NOUN' && !/-\d\d$|^(?:and|or)$/.test(set.concept) ? set.concept : isPeople ? 'person' : 'thing',
  );
  const inclusion = draftNode('include-91', [], { role: ':ARG2', target: set });
  addBranch(isShare ? inclusion : member, isShare ? ':ARG3' : ':quant', amount);
  addBranch(member, ':ARG1-of', inclusion);
  return member;
}

/** "This kind of music" is about music. */
function sortOf(composer: Composer, word: Word): DraftNode | undefined {
  const whole = /^(?:kind|sort|type)$/.test(word.lemma) && word.upos === 'NOUN' ? ofPhrase(composer, word) : undefined;
  if (!whole || composer.built.has(whole)) return undefined;
  composer.attached.add(whole);
  const [node, sort] = [composer.phrase(whole), draftNode(word.lemma, [word.index])];
  for (const each of composer.dependents(word, 'det', 'amod').filter(isMeaningful)) composer.attach(sort, ':mod', each);
  addBranch(node, ':mod', sort);
  return node;
}

/** "Several days", and "for years". */
function vagueMeasure(composer: Composer, word: Word): DraftNode | undefined {
  const unit = word.upos === 'NOUN' && word.features.Number === 'Plur' ? unitOf(word) : undefined;
  if (!unit || word.lemma === 'degree' || word.lemma === 'foot') return undefined;
  const quantity = draftNode(unit.quantity, [], { role: ':unit', target: draftNode(unit.name, [word.index]) });
  const modifiers = composer.dependents(word, 'amod', 'det', 'nummod', 'nmod:poss');
  if (modifiers.some((each) => QUANTIFIERS.includes(lowerLemma(each)) || each.relation === 'nummod')) return quantity;
  if (modifiers.length) return undefined;
  quantity.branches.unshift({ role: ':quant', target: '1' });
  return draftNode('multiple', [], { role: ':op1', target: quantity });
}

/** "Two years ago", "an hour later". */
function relativeTime(composer: Composer, word: Word): DraftNode | undefined {
  const concept = own({ ago: 'before', earlier: 'before', later: 'after' }, lowerForm(word));
  const [span] = composer.dependents(word, 'obl', 'nmod', 'advmod').filter(({ index }) => index < word.index);
  if (!concept || (!span && word.lemma !== 'ago')) return undefined;
  const node = draftNode(concept, [word.index]);
  if (word.lemma === 'ago') addBranch(node, ':op1', draftNode('now'));
  if (span) composer.attach(node, ':quant', span);
  return node;
}

function ordinal(_: Composer, word: Word): DraftNode | undefined {
  const value = word.upos === 'ADJ' ? valueOfOrdinal(word.form) : undefined;
  return value ? draftNode('ordinal-entity', [word.index], { role: ':value', target: String(value) }) : undefined;
}

/** In "many fled" and "others stayed", the noun goes without saying. */
function unspokenNoun(composer: Composer, word: Word): DraftNode | undefined {
  const isCounted = lowerForm(word) === 'more' && composer.dependents(word, 'nummod').length > 0;
  const isOthers = lowerForm(word) === 'others' || (isCounted && hasRelation(word, 'nsubj', 'obj'));
  if (!isOthers && !(/^(?:many|few|several|some|most)$/.test(lowerForm(word)) && hasRelation(word, 'nsubj')))
    return undefined;
  const modifier = draftNode(lowerForm(word).replace(/s$/, ''), [word.index]);
  const node = draftNode('person', [], { role: isOthers ? ':mod' : ':quant', target: modifier });
  return { ...node, choice: choiceOf(['person', 'thing']) };
}

/** "The island of Crete" and "Limburg province" are places with those names. */
function placeOfName(composer: Composer, word: Word): DraftNode | undefined {
  const isPlace = /^(?:city|town|village|island|state|province|county|district|region|port|republic)$/.test(word.lemma);
  const name =
    isPlace && word.features.Number === 'Sing' ? (ofPhrase(composer, word) ?? nameBefore(composer, word)) : undefined;
  if (!name || composer.chunks.get(name)?.kind !== 'name' || composer.built.has(name)) return undefined;
  composer.attached.add(name);
  const node = composer.phrase(name);
  return branchOf(node, ':name')
    ? Object.assign(node, { concept: word.lemma, choice: undefined })
    : draftNode(word.lemma, [word.index], { role: ':mod', target: node });
}

/** "A Limburg village" is only in Limburg. */
function nameBefore(composer: Composer, place: Word): Word | undefined {
  const isIndefinite = composer.tree.children(place, 'det').some(({ lemma }) => lemma !== 'the');
  const isWhole = /^(?:province|county|district|region|island)$/.test(place.lemma) && !isIndefinite;
  return isWhole ? composer.dependents(place, 'compound').find(({ index }) => index === place.index - 1) : undefined;
}
