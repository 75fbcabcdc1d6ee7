import {
  addBranch,
  branchOf,
  choiceOf,
  conceptName,
  draftNode,
  hangFrom,
  type DraftBranch,
  type DraftNode,
} from '../../../graph/draft';
import { valueOfOrdinal, valueOfWord } from '../../../language/english/numbers';
import { hasRelation, lowerForm } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { ENTITY_TYPES } from '../../../schema/concepts';
import { own } from '../../../text/tables';
import { unitOf } from './chunks/amounts';
import { namedEntity } from './chunks/names';
import { addPath, isMeaningful, lowerLemma, type Composer } from './composer';
import { QUANTIFIERS } from './rules';

const ROLE_FRAME = /^have-(?:org|rel)-role-91$/;

/** The node of a word whose meaning has a set shape in AMR, if it is one. */
export function shapedNode(composer: Composer, word: Word): DraftNode | undefined {
  for (const build of [
    nationals,
    partitive,
    sortOf,
    chunk,
    vagueMeasure,
    relativeTime,
    ordinal,
    roleNoun,
    nationality,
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

function ofPhrase(composer: Composer, word: Word): Word | undefined {
  return composer
    .dependents(word, 'nmod', 'obl')
    .find((child) => /^(?:out )?of$/.test(composer.tree.preposition(child) ?? ''));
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

/** "Her brother" is a person who has the role of brother to her, and "the mayor of Oslo" one who has an office there. */
function roleNoun(composer: Composer, word: Word): DraftNode | undefined {
  const { relatives, offices } = composer.lexicon;
  const title = lowerLemma(word);
  const isRelative = relatives.includes(title);
  if (!/^(?:NOUN|PROPN)$/.test(word.upos) || !(isRelative || offices.includes(title) || isPost(composer, word)))
    return undefined;
  const isBody = (each: Word): boolean =>
    hasRelation(each, 'nmod:poss') ||
    (!isRelative &&
      (each.upos === 'PROPN' || each.entity === 'organization' || nationalityOf(composer, each) !== undefined));
  const other = ofPhrase(composer, word) ?? composer.dependents(word, 'nmod:poss', 'compound', 'amod').find(isBody);
  if (
    ((word.entity ?? 'person') !== 'person' && word.upos === 'NOUN') ||
    (isRelative && !other && /^(?:child|kid|baby)$/.test(title))
  )
    return undefined;

  const role = draftNode(isRelative ? 'have-rel-role-91' : 'have-org-role-91');
  const person = draftNode('person', [word.index], { role: ':ARG0-of', target: role });
  const named = draftNode(conceptName(title));
  composer.built.set(word, person);
  if (other) composer.attach(role, ':ARG1', other);
  addBranch(role, ':ARG2', named);
  for (const part of isRelative ? [] : composer.dependents(word, 'compound', 'amod')) {
    if (part.lemma === 'former') composer.attach(role, ':time', part);
    else composer.attach(named, ':mod', part);
  }
  return person;
}

/** Whoever is "the head of the union" has a post there, whatever it is called. A founder has a predicate instead. */
function isPost(composer: Composer, word: Word): boolean {
  const isOne = word.entity === 'person' && word.features.Number === 'Sing';
  if (!isOne || own(composer.lexicon.verbalisations, lowerLemma(word))) return false;
  return ofPhrase(composer, word)?.entity === 'organization';
}

function nationalityOf({ lexicon }: Composer, word: Word): { name: string; type: string } | undefined {
  const name = /^\p{Lu}/u.test(word.form) ? own(lexicon.pertainyms, lowerLemma(word)) : undefined;
  const type = name && /^\p{Lu}/u.test(name) ? own(lexicon.nameTypes, name.toLowerCase()) : undefined;
  return name && type ? { name, type } : undefined;
}

/** "Peruvian" is the country Peru. */
function nationality(composer: Composer, word: Word): DraftNode | undefined {
  const { name, type } = (word.upos === 'ADJ' && nationalityOf(composer, word)) || {};
  return name && type ? namedEntity(name.split(' '), [word.index], choiceOf([type])) : undefined;
}

/** "Peruvians" are people of Peru, and have no name of their own. */
function nationals(composer: Composer, word: Word): DraftNode | undefined {
  const isPlural = /^NNP?S$/.test(word.xpos) && (composer.chunks.get(word)?.words.length ?? 1) === 1;
  const { name, type } = (isPlural && nationalityOf(composer, { ...word, lemma: word.form.replace(/s$/, '') })) || {};
  if (!name || !type) return undefined;
  return draftNode('person', [word.index], {
    role: ':mod',
    target: namedEntity(name.split(' '), [], choiceOf([type])),
  });
}

/** In "many fled" and "others stayed", the noun goes without saying. */
function unspokenNoun(_: Composer, word: Word): DraftNode | undefined {
  const isOthers = lowerForm(word) === 'others';
  if (!isOthers && !(/^(?:many|few|several|some|most)$/.test(lowerForm(word)) && hasRelation(word, 'nsubj')))
    return undefined;
  const modifier = draftNode(lowerForm(word).replace(/s$/, ''), [word.index]);
  const node = draftNode('person', [], { role: isOthers ? ':mod' : ':quant', target: modifier });
  return { ...node, choice: choiceOf(['person', 'thing']) };
}

/** "The island of Crete" is an island with that name. */
function placeOfName(composer: Composer, word: Word): DraftNode | undefined {
  const isPlace = /^(?:city|town|village|island|state|province|county|district|region|port|republic)$/.test(word.lemma);
  const name = isPlace && word.features.Number === 'Sing' ? ofPhrase(composer, word) : undefined;
  if (!name || composer.chunks.get(name)?.kind !== 'name' || composer.built.has(name)) return undefined;
  composer.attached.add(name);
  const node = composer.phrase(name);
  return branchOf(node, ':name')
    ? Object.assign(node, { concept: word.lemma, choice: undefined })
    : draftNode(word.lemma, [word.index], { role: ':mod', target: node });
}

/** "Ada Berg, 43, said". */
export function isAge({ chunks, tree }: Composer, person: Word, number: Word): boolean {
  const isSetOff = hasRelation(number, 'appos') || tree.words[number.index - 1]?.form === ',';
  return (
    typeof chunks.get(number)?.value === 'string' &&
    chunks.get(number)!.kind === 'number' &&
    person.entity === 'person' &&
    isSetOff &&
    number.index > person.index
  );
}

/** Two descriptions of one thing, as in "Ada Berg, the mayor" and "the river Thames", are one node. */
export function addApposition(composer: Composer, word: Word, node: DraftNode, other: Word): void {
  const isNew = !composer.built.has(other);
  const second = composer.phrase(other);
  const [named, described] = branchOf(node, ':name') ? [node, second] : [second, node];
  const isPlace = word.entity === 'place' && branchOf(node, ':name') && branchOf(second, ':name');
  if (isPlace) return addPath(node, ':location', second);
  if (isAge(composer, word, other)) {
    const age = second.branches[0]!;
    return addBranch(
      node,
      ':age',
      draftNode('temporal-quantity', second.words, age, { role: ':unit', target: draftNode('year') }),
    );
  }
  const isType = ENTITY_TYPES.has(described.concept) || (described === node && named.concept !== 'person');
  const clashes = second.branches.some(({ role }) => !/-of$|^:mod$/.test(role) && branchOf(node, role));
  if (!isNew || other.upos === 'PRON' || !branchOf(named, ':name') || !isType || clashes) {
    if (!hangFrom(node, second)) addBranch(node, ':mod', second);
    return;
  }
  const words = named.words;
  // The name's words now stand for the person, so the title's go to the title.
  const role = described.branches.find(({ target }) => typeof target === 'object' && ROLE_FRAME.test(target.concept));
  const title = role && branchOf(role.target as DraftNode, ':ARG2')?.target;
  if (typeof title === 'object') title.words = described.words;
  Object.assign(node, {
    concept: described.concept,
    choice: undefined,
    words,
    branches: [...named.branches, ...described.branches],
  });
  composer.replace(second, node);
}
