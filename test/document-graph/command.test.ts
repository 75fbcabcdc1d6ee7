import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { folderWith, umr } from '../support/cli';
import { block } from '../support/server';
import { assertHas, draft, narrated, NEWS, spokenTriples, triplesIn } from './support';

const problemsIn = (input: string) => umr(['check', '-'], { input }).stdout;
const event = (head: string, rest = '', strength = 'full-affirmative') =>
  `(${head} :aspect performance :modal-strength ${strength} ${rest})`;
const modalOf = (words: string, graph: string) =>
  triplesIn(draft(block(1, words, graph))).filter((triple) => /affirmative|negative|unspecified/.test(triple));

describe('drafting document graphs in English', () => {
  let news: string;
  before(() => (news = draft(NEWS)));

  it('links names, pronouns, descriptions, and the "I" of a quotation', () => {
    assertHas(
      spokenTriples(news),
      'bakery/1 :same-entity bakery/2',
      'Orla Brennan/1 :same-entity She/3',
      /^She\/3 :same-entity (I|Brennan)\/4$/,
    );
  });

  it('places times and events', () => {
    assertHas(
      spokenTriples(news),
      '2019/1 :contained opened/1',
      'document-creation-time :depends-on Monday/2',
      'closed/2 :before flooded/2',
      'told/4 :after reopen/4',
      'document-creation-time :after reopen/4',
    );
  });

  it('credits reported speech to its speaker', () => {
    assertHas(spokenTriples(news), 'author :full-affirmative She/3', 'She/3 :full-affirmative ruined/3');
  });

  it('marks each draft, has no error, and is left alone by a second run', () => {
    assert.equal(news.match(/^# relations: drafted$/gm).length, 4);
    assert.doesNotMatch(problemsIn(news), /error|mismatch/);
    assert.equal(draft(news), news);
  });

  it('follows "I" and "you" through a transcript', () => {
    const talk = ['Mira: I bought a boat.', 'Tomas: You never told me.', 'Mira: I told you on Friday.'];
    const triples = spokenTriples(draft(talk.join('\n')));
    assertHas(triples, /^(I|Mira)\/1 :same-entity You\/2$/, /^(me|Tomas)\/2 :same-entity you\/3$/);
  });

  it('keeps genders apart, and knows who speaks after narration', () => {
    const story =
      'Martha found her brother in the barn.\nHe was mending a saddle.\nMartha laughed.\n"I sold the horse."';
    assertHas(spokenTriples(draft(story)), 'brother/1 :same-entity He/2', 'Martha/3 :same-entity I/4');
  });

  it('does not take "another" for the same one', () => {
    const triples = spokenTriples(draft('A storm flooded the city.\nAnother storm reached the city.'));
    assert.deepEqual(
      triples.filter((triple) => triple.includes(':same-')),
      ['city/1 :same-entity city/2'],
    );
  });

  it('counts a speaker among their "we"', () => {
    assertHas(spokenTriples(draft('I bought a boat.\nWe sailed to the island.')), 'We/2 :subset-of I/1');
  });

  it('takes a dateline for the date of the document', () => {
    const triples = spokenTriples(draft('March 3, 2021\n\nThe bridge opened in 1964.'));
    assertHas(triples, /^document-creation-time :overlap March/, 'document-creation-time :before 1964/2');
  });

  it('is offered by a conversion', () => {
    const input = readFileSync('examples/harbour.amr');
    assert.deepEqual(triplesIn(umr(['convert', '-'], { input }).stdout), []);
    assertHas(triplesIn(umr(['convert', '--document-graphs', '-'], { input }).stdout), /:after/, /^author /);
  });
});

describe('the modal dependency structure', () => {
  const [ana, li] = ['(s1p / person :name (s1n / name :op1 "Ana"))', '(s1p2 / person :name (s1n2 / name :op1 "Li"))'];

  it('carries a :quote on an "and" to each of its parts', () => {
    const both = `(s1a / and :op1 ${event('s1r / rain-01')} :op2 ${event('s1s2 / snow-01', '', 'full-negative')} :quote s1s)`;
    assert.deepEqual(
      modalOf('Ana said that it rained and did not snow', event('s1s / say-01', `:ARG0 ${ana} :ARG1 ${both}`)),
      [
        'author :full-affirmative s1s',
        'author :full-affirmative s1p',
        's1p :full-affirmative s1r',
        's1p :full-negative s1s2',
      ],
    );
  });

  it('nests one speaker under another, with the strength of each report', () => {
    const inner = event(
      's1s2 / say-01',
      `:ARG0 ${li} :ARG1 ${event('s1r / rain-01', ':quote s1s2')} :quote s1s`,
      'neutral-affirmative',
    );
    const triples = modalOf(
      'Ana said that Li may have said that it rained',
      event('s1s / say-01', `:ARG0 ${ana} :ARG1 ${inner}`),
    );
    assertHas(triples, 's1p :neutral-affirmative s1p2', 's1p2 :full-affirmative s1r');
  });

  it('hangs a wish from the one who has it, and a complement from its predicate', () => {
    const graph = event(
      's1w / want-01',
      `:ARG0 ${ana} :ARG1 (s1l / leave-11 :ARG0 s1p :aspect performance :modal-predicate s1w)`,
    );
    assert.deepEqual(modalOf('Ana wants to leave', graph), [
      'author :full-affirmative s1p',
      's1p :full-affirmative s1w',
      's1w :neutral-affirmative s1l',
    ]);
  });

  it('takes a purpose to be only intended', () => {
    const graph = event('s1r / run-02', `:ARG0 ${ana} :purpose ${event('s1w / win-01', ':ARG0 s1p')}`);
    assertHas(modalOf('Ana ran in order to win', graph), 's1p :partial-affirmative s1w');
    assert.doesNotMatch(problemsIn(draft(block(1, 'Ana ran in order to win', graph))), /mismatch/);
  });

  it('reads negation and auxiliaries where the graph has no strength', () => {
    const leave = (rest = '') => `(s1l / leave-11 :ARG0 ${ana} :aspect performance ${rest})`;
    assert.deepEqual(modalOf('Ana did not leave', leave(':polarity -')), ['author :full-negative s1l']);
    assert.deepEqual(modalOf('Ana might leave', leave()), ['author :neutral-affirmative s1l']);
  });
});

describe('drafting document graphs from the sentence graphs alone', () => {
  const VERBS = ['tɨkʼu', 'wañɨ', 'ʔumɨ', 'kʼatɨ', 'ɨpɨtsa', 'ŋuwɨ', 'tsɨʔa', 'yɨkʼɨ'];
  const story = VERBS.slice(0, 3)
    .map((verb, at) => narrated(at + 1, verb))
    .join('');
  /** This project puts every event in the past, denies nothing, and never writes the root. */
  const finished = (mark = '') =>
    VERBS.map((verb, at) =>
      narrated(
        at + 1,
        verb,
        `:temporal ((past-reference :contained s${at + 1}v)) :modal ((author :full-affirmative s${at + 1}v))`,
      ),
    )
      .join('')
      .replaceAll('# sentence level graph:\n', `$&${mark}`);
  const learning = (file: string) =>
    triplesIn(
      draft(story, ['--learn-from', 'done'], folderWith({ 'done/a.umr': file, 'umr.json': '{"language":"cod"}' })),
    );

  it('follows the speaker and the order of events with nothing to learn from', () => {
    const text = draft(story);
    assertHas(triplesIn(text), 's1p :same-entity s2p', 's2p :same-entity s3p', 's2v :after s3v', 'root :modal author');
    assert.doesNotMatch(text, /# status:/);
  });

  it("takes up a project's habits", () => {
    const triples = learning(finished());
    assertHas(triples, 'past-reference :contained s3v');
    assert.ok(!triples.includes('root :modal author'));
  });

  it('learns nothing from a draft that nobody has accepted', () => {
    assert.deepEqual(learning(finished('# relations: drafted\n')), triplesIn(draft(story)));
  });

  it('denies an event that is glossed as negative', () => {
    const glossed = narrated(1, 'ni-tsɨʔa').replace(/^Words: .*/m, '$&\nWord Gloss (en): I NEG-hear there');
    assertHas(triplesIn(draft(glossed)), 'author :full-negative s1v');
    const careless = finished().replace(/^Words: .*/gm, '$&\nWord Gloss (en): I NEG-do there');
    const folder = folderWith({ 'done/a.umr': careless, 'umr.json': '{"language":"cod"}' });
    assertHas(triplesIn(draft(glossed, ['--learn-from', 'done'], folder)), 'author :full-negative s1v');
  });

  it('never takes "they" for "we", or one for several', () => {
    const [we, they] = ['1st', '3rd'].map((person, at) =>
      narrated(at + 2, VERBS[at]).replace('1st :refer-number singular', `${person} :refer-number plural`),
    );
    const triples = triplesIn(draft(narrated(1, 'ʔumɨ') + we + they));
    assert.deepEqual(
      triples.filter((triple) => /:same-|:subset/.test(triple)),
      ['s2p :subset-of s1p'],
    );
  });

  it("contradicts no relation of the annotator's, even in a later sentence", () => {
    const later = narrated(3, 'ʔumɨ', ':temporal ((s1v :before s3v) (s3v :before s2v))');
    const text = draft(narrated(1, 'tɨkʼu') + narrated(2, 'wañɨ') + later);
    assert.ok(text.endsWith(later));
    assertHas(triplesIn(text), 's1p :same-entity s2p');
    assert.ok(!triplesIn(text).includes('s1v :after s2v'));
    assert.doesNotMatch(problemsIn(text), /temporal-mismatch/);
  });

  it('does not link across two texts in one file', () => {
    assert.equal(triplesIn(draft(story + story)).filter((triple) => triple.includes(':same-entity')).length, 4);
  });
});
