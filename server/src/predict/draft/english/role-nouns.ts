import { addBranch, conceptName, draftNode, type DraftNode } from '../../../graph/draft';
import { hasRelation } from '../../../language/tree';
import type { Word } from '../../../language/word';
import { own } from '../../../text/tables';
import { lowerLemma, ofPhrase, type Composer } from './composer';
import { namesOffice } from './lexicon';
import { roleOfWord } from './roles';

/** "Her brother" is a person who has the role of brother to her, and "the mayor of Oslo" one who has an office there. */
export function roleNoun(composer: Composer, word: Word): DraftNode | undefined {
  const { relatives, offices } = composer.lexicon;
  const title = lowerLemma(word);
  const isRelative = relatives.includes(title);
  const isOffice = namesOffice(composer.lexicon, title) || isPost(composer, word);
  if (!/^(?:NOUN|PROPN)$/.test(word.upos) || !(isRelative || isOffice)) return undefined;
  const other = isRelative
    ? (ofPhrase(composer, word) ?? composer.dependents(word, 'nmod:poss')[0])
    : bodyOf(composer, word);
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
  for (const part of isRelative ? [] : composer.dependents(word, 'compound', 'amod', 'nmod:desc')) {
    if (/^(?:former|current)$/.test(lowerLemma(part))) composer.attach(role, ':time', part);
    else if (offices.includes(lowerLemma(part))) addRank(composer, named, part);
    // It is the people who are "several" or "dismissed", and not their title.
    else if (part.upos !== 'VERB' && !roleOfWord(composer, part)) composer.attach(named, ':mod', part);
  }
  return person;
}

/** A lieutenant general is a general, but a secretary general is a secretary. */
function addRank(composer: Composer, title: DraftNode, part: Word): void {
  const modifier = draftNode(conceptName(part.lemma), [part.index]);
  if (title.concept === 'general' && !/^(?:lieutenant|major|brigadier)$/.test(modifier.concept))
    [title.concept, modifier.concept, modifier.words] = [modifier.concept, title.concept, []];
  composer.absorbed.add(part);
  addBranch(title, ':mod', modifier);
}

/** Where an office is held: "of the union", "for Idaho", "Peru's", "police". */
function bodyOf(composer: Composer, office: Word): Word | undefined {
  const { tree, chunks } = composer;
  const isBody = (each: Word): boolean => each.entity === 'organization' || chunks.get(each)?.kind === 'name';
  const isServed = (each: Word): boolean =>
    /^(?:for|at|with)$/.test(tree.preposition(each) ?? '')
      ? isBody(each)
      : tree.preposition(each) === 'to' && each.entity === 'person';
  return (
    ofPhrase(composer, office) ??
    composer
      .dependents(office, 'nmod:poss', 'compound', 'amod')
      .find(
        (each) =>
          hasRelation(each, 'nmod:poss') || (isBody(each) && !composer.lexicon.offices.includes(lowerLemma(each))),
      ) ??
    composer.dependents(office, 'nmod').find(isServed)
  );
}

/** Whoever is "the head of the union" or "police chief" has a post, whatever it is called. A founder has a predicate instead. */
function isPost(composer: Composer, word: Word): boolean {
  const isOne = word.entity === 'person' && word.features.Number === 'Sing';
  if (!isOne || own(composer.lexicon.verbalisations, lowerLemma(word))) return false;
  const body = ofPhrase(composer, word) ?? composer.dependents(word, 'compound').at(-1);
  return body?.entity === 'organization';
}
