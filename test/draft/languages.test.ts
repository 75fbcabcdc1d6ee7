import fc from 'fast-check';
import assert from 'node:assert/strict';
import { Document } from '../../server/src/document/document';
import { FLEX, glossed } from '../import/support';
import { folderWith, umr } from '../support/cli';
import { block } from '../support/server';

/** Each graph on one line, without its variables. */
function graphsOf(text: string) {
  return new Document(text, 'umr').blocks.map(({ sentence: { source, top } }) =>
    top
      ? source
          .slice(top.tree.start, top.tree.end)
          .replace(/\s+/g, ' ')
          .replace(/\(s\w+ \/ /g, '(')
      : '',
  );
}

function draft(files: Record<string, string>, ...args: string[]) {
  const { stdout, stderr, status } = umr(['draft', ...args], { cwd: folderWith(files) });
  const findings = JSON.parse(umr(['check', '--format', 'json', '-'], { input: stdout }).stdout);
  assert.deepEqual(
    findings.filter(({ severity }) => severity === 'error'),
    [],
  );
  return { graphs: graphsOf(stdout), stdout, stderr, status };
}

describe('a draft from glosses', () => {
  it("is useful on a project's first sentence", () => {
    const { graphs, stdout, status } = draft({ 'a.flextext': FLEX }, 'a.flextext');
    assert.equal(
      graphs[1],
      '(kuru-00 :instrument (waka) :actor (person :refer-person 3rd :refer-number plural) ' +
        ':aspect performance :modal-strength full-affirmative)',
    );
    assert.match(stdout, /# status: drafted[^]*s2k: 1-1\ns2w: 2-2/);
    assert.equal(status, 0);
  });

  it('takes two participants from one marker, aspect and number from glosses, and roles from the translation', () => {
    const text =
      glossed(1, 'ma-/1SG>2PL sawi/push -ta/IPFV', 'I was pushing you.') +
      glossed(2, 'piri/fish -ka/PL | nomo/woman | haki/catch', 'The woman caught the fish.');
    const [first, second] = draft({ 'a.umr': text }, 'a.umr').graphs;
    assert.match(
      first,
      /:actor \(person :refer-person 1st :refer-number singular\) :undergoer \(person :refer-person 2nd :refer-number plural\) :aspect activity/,
    );
    assert.match(second, /^\(haki-00 :undergoer \(piri :refer-number plural\) :actor \(nomo\)/);
  });

  it('takes a particle for an adverb, and a subject from the translation', () => {
    const text = glossed(1, 'mae/then | kuru/go', 'Then we went.').replace(
      'Sentence Gloss',
      'Morpheme Category: prt  v\n$&',
    );
    assert.match(
      draft({ 'a.umr': text }, 'a.umr').graphs[0],
      /^\(kuru-00 :temporal \(mae\) :actor \(person :refer-person 1st :refer-number plural\)/,
    );
  });

  it("takes the roles of a verb's participants from the class of its gloss", () => {
    const text =
      glossed(1, 'ma-/1SG>3PL sawi/hear') + glossed(2, 'ma-/1SG>3PL lota/tell') + glossed(3, 'na-/1SG poke/fall');
    const roles = draft({ 'a.umr': text }, 'a.umr').graphs.map((graph) => graph.match(/:\w+(?= \(person)/g));
    assert.deepEqual(roles, [[':experiencer', ':stimulus'], [':actor', ':recipient'], [':undergoer']]);
  });

  it('lines up a gloss that has a space in it, or one that is missing, by the hyphens and gaps', () => {
    const text =
      glossed(1, 'nomo/woman -ka/PL | haki/catch | piri/fish').replace('woman PL  catch', 'old woman PL catch') +
      glossed(2, 'tapu/ | na-/1SG kuru/go -ta/IPFV');
    const [first, second] = draft({ 'a.umr': text }, 'a.umr').graphs;
    assert.match(first, /\(nomo [^()]*:refer-number plural/);
    assert.match(second, /^\(kuru-00 .*:refer-person 1st .*:aspect activity/);
  });

  it('never asserts what an affix, a particle or the translation denies', () => {
    const text = [
      glossed(1, 'u-/NEG ti-/3PL kuru/go', 'They did not go.'),
      glossed(2, 'ama/not | ti-/3PL kuru/go -sa/PST'),
      glossed(3, 'ti-/3PL kuru/go -mo/XYZ', 'They did not go.'),
      glossed(4, 'ti-/3PL kuru/paddle -mo/PST', 'Nobody travelled.'),
    ];
    const habit = [5, 6, 7].map((number) =>
      glossed(
        number,
        'ti-/3PL kuru/go',
        '',
        `(s${number}k / kuru :aspect activity :modal-strength full-affirmative)`,
        `s${number}k: 1-1`,
      ),
    );
    const { graphs } = draft({ 'a.umr': text.join(''), 'b.umr': habit.join('') }, 'a.umr');
    for (const graph of graphs) assert.match(graph, /:polarity -.*:modal-strength full-negative/);
  });
});

describe('a draft from precedents', () => {
  const finished = (number: number, noun: string, status = '') =>
    glossed(
      number,
      `na-/1SG kuru/go | ${noun}/boat -mi/INS`,
      '',
      `${status}(s${number}k / kurun-01 :theme (s${number}p / person :refer-person 1st :refer-number singular) :path (s${number}t / ${noun}) :aspect endeavor)`,
      `s${number}k: 1-1\ns${number}p: 0-0\ns${number}t: 2-2`,
    );
  const known = (status = '') => ['tapu', 'lefa', 'miro'].map((noun, at) => finished(at + 1, noun, status)).join('');
  const next = glossed(1, 'ti-/3PL kuru/go | waka/canoe -mi/INS');
  const learnt = '(kurun-01 :path (waka) :theme (person :refer-person 3rd :refer-number plural) :aspect endeavor)';

  it('follows the concepts, roles and conventions of the files beside it', () => {
    const { graphs, stderr } = draft({ 'new.umr': next, 'old.umr': known() }, 'new.umr');
    assert.deepEqual(graphs, [learnt]);
    assert.match(stderr, /Learning from 3 annotated sentences/);
  });

  it('learns from the whole project, from other paths, and from the file itself', () => {
    assert.deepEqual(draft({ 'umr.json': '{}', 'a/new.umr': next, 'b/old.umr': known() }, 'a/new.umr').graphs, [
      learnt,
    ]);
    assert.deepEqual(draft({ 'a/new.umr': next, 'b/old.umr': known() }, '--learn-from', 'b', 'a/new.umr').graphs, [
      learnt,
    ]);
    assert.equal(draft({ 'a.umr': known() + next.replace('snt1', 'snt4') }, 'a.umr').graphs[3], learnt);
  });

  it('learns from an accepted draft, and never from one that still waits', () => {
    const from = (status: string) =>
      draft({ 'new.umr': next, 'old.umr': known(`# status: ${status}\n`) }, 'new.umr').graphs[0];
    assert.equal(from('accepted'), learnt);
    assert.match(from('drafted'), /^\(kuru-00 :instrument/);
  });

  it('drafts words without glosses once the project knows some, with names as they were annotated', () => {
    const old = block(
      1,
      '小雨 买 书',
      '(s1x / 买-01 :ARG0 (s1p / individual-person :wiki "Q1" :name (s1n / name :op1 "小雨")) :ARG1 (s1x2 / 书) :aspect performance)',
      's1x: 2-2\ns1p: 1-1\ns1n: 0-0\ns1x2: 3-3',
    );
    const files = { 'new.umr': block(1, '小雨 买 茶') };
    const refused = umr(['draft', 'new.umr'], { cwd: folderWith(files) });
    assert.deepEqual([refused.status, /needs glosses, a tree, or words/.test(refused.stderr)], [1, true]);
    assert.deepEqual(draft({ ...files, 'old.umr': old }, 'new.umr').graphs, [
      '(买-01 :ARG0 (individual-person :wiki "Q1" :name (name :op1 "小雨")) :ARG1 (茶) :aspect performance)',
    ]);
  });

  it('learns a negator from what the document graphs deny', () => {
    const sentence = (number: number, words: string, strength: string) => {
      const [verb, at] = [words.split(' ').at(-1), words.split(' ').length];
      const graph = `(s${number}x / ${verb}-01 :ARG0 (s${number}x2 / 猫) :aspect activity)`;
      const relations = `(s${number}s0 / sentence :modal ((author :full-${strength} s${number}x)))`;
      return block(number, words, graph, `s${number}x: ${at}-${at}\ns${number}x2: 1-1`, relations);
    };
    const old =
      sentence(1, '猫 不 吃', 'negative') +
      sentence(2, '猫 不 睡', 'negative') +
      sentence(3, '猫 也 跑', 'affirmative');
    const { graphs } = draft({ 'new.umr': block(1, '猫 不 跑') + block(2, '猫 也 吃'), 'old.umr': old }, 'new.umr');
    assert.deepEqual(
      graphs.map((graph) => graph.includes(':polarity -')),
      [true, false],
    );
  });

  it('wraps a quotation in the verb of speech that the project gives one, and keeps the affixes that it keeps', () => {
    const words = (stem: string) => `"/" | ${stem}/row -lu/CAUS | "/"`;
    const old = ['tapu', 'lefa', 'miro', 'suki'].map((stem, at) =>
      glossed(
        at + 1,
        words(stem),
        '',
        `(s${at + 1}h / hiri-00 :theme (s${at + 1}t / ${stem}lu-00 :aspect activity :quote s${at + 1}h))`,
        `s${at + 1}h: 0-0\ns${at + 1}t: 2-2`,
      ),
    );
    const [graph] = draft(
      { 'new.umr': glossed(1, words('waka').replace('row', 'swim')), 'old.umr': old.join('') },
      'new.umr',
    ).graphs;
    assert.equal(graph, '(hiri-00 :theme (wakalu-00 :aspect activity :quote s1h))');
  });

  describe('for words that have no morphemes', () => {
    const STEMS = { kuru: 'go', sawi: 'push', lota: 'row', poke: 'swim', haki: 'jump', nemu: 'run' };
    const old = Object.entries(STEMS)
      .flatMap(([stem, gloss]) => [
        [`na-/1SG ${stem}/${gloss} -ta/IPFV`, stem, '1st :refer-number singular) :aspect activity'],
        [`ti-/3PL ${stem}/${gloss} -mo/PFV`, stem, '3rd :refer-number plural) :aspect performance'],
        [`ul-/NEG ti-/3PL ${stem}/${gloss} -mo/PFV`, stem, '3rd :refer-number plural) :aspect performance :polarity -'],
      ])
      .map(([line, stem, rest], at) =>
        glossed(
          at + 1,
          line,
          '',
          `(s${at + 1}v / ${stem}-00 :actor (s${at + 1}p / person :refer-person ${rest})`,
          `s${at + 1}v: 1-1\ns${at + 1}p: 0-0`,
        ),
      );
    const fromWord = (form: string, gloss: string) =>
      draft(
        { 'new.umr': block(1, form).replace(/^Words:.*\n/m, `$&Word Gloss (en): ${gloss}\n`), 'old.umr': old.join('') },
        'new.umr',
      );

    it('finds the affixes that the project has analysed, around a stem that is known or new', () => {
      const participant = ':actor (person :refer-person 3rd :refer-number plural) :aspect activity';
      assert.deepEqual(fromWord('tikuruta', 'going').graphs, [`(kuru-00 ${participant})`]);
      assert.deepEqual(fromWord('tibedita', 'singing').graphs, [`(bedi-00 ${participant})`]);
    });

    it('asks about a negative affix that it has only guessed, and takes a negation in the gloss for certain', () => {
      const [guessed, glossed] = [fromWord('ulnakuruta', 'stay'), fromWord('nabedita', "didn't sing")];
      for (const { graphs } of [guessed, glossed]) assert.match(graphs[0], /:polarity -/);
      assert.match(guessed.stdout, /# review:.*:polarity/);
      assert.doesNotMatch(glossed.stdout, /# review:.*:polarity/);
    });
  });

  it('respells a new stem as the project has respelt others, also where it has not aligned them', () => {
    const old = ['tapuri', 'lefani', 'mirosu', 'sukelo'].map((stem, at) =>
      glossed(at + 1, `na-/1SG ${stem}k/row`, '', `(s${at + 1}v / ${stem}-00 :aspect activity)`),
    );
    const { graphs } = draft({ 'new.umr': glossed(1, 'na-/1SG wakanek/swim'), 'old.umr': old.join('') }, 'new.umr');
    assert.match(graphs[0], /^\(wakane-00 /);
  });

  it('finds the word of a citation form in a sentence without alignments', () => {
    const old = block(1, 'takuresimo', '(s1e / enkureha-00 :aspect activity)');
    assert.match(draft({ 'new.umr': block(1, 'takuresimo'), 'old.umr': old }, 'new.umr').graphs[0], /^\(enkureha-00 /);
  });

  it('takes a new run of words for a name by the word that ends it', () => {
    const old = ['青石', '白鹭', '南桥', '金沙', '长松', '红叶'].map((town, at) => {
      const s = `s${at + 1}`;
      const graph = `(${s}x / 去-01 :ARG0 (${s}x2 / 猫) :ARG1 (${s}c / city :name (${s}n / name :op1 "${town}" :op2 "镇")) :aspect performance)`;
      return block(at + 1, `猫 去 ${town} 镇`, graph, `${s}x: 2-2\n${s}x2: 1-1\n${s}c: 3-4\n${s}n: 0-0`);
    });
    const [graph] = draft({ 'new.umr': block(1, '猫 去 乌溪 镇'), 'old.umr': old.join('') }, 'new.umr').graphs;
    assert.match(graph, /:ARG1 \(city :name \(name :op1 "乌溪" :op2 "镇"\)\)/);
  });

  it("lets an English project's senses and names win over the model's", () => {
    const old = block(
      1,
      'Orla runs the ferry',
      '(s1r / run-77 :ARG0 (s1c / company :wiki "Q2" :name (s1n / name :op1 "Orla")) :ARG1 (s1f / ferry))',
      's1r: 2-2\ns1c: 1-1\ns1n: 0-0\ns1f: 4-4',
    );
    const [graph] = draft({ 'new.txt': 'Orla ran the shop.', 'old.umr': old }, 'new.txt').graphs;
    assert.match(graph, /^\(run-77 :ARG0 \(company :wiki "Q2" :name/);
  });

  it('keeps the precedents of two languages apart', () => {
    const annotated = (words: string, concept: string) =>
      block(1, words, `(s1c / ${concept} :aspect state)`, 's1c: 3-3');
    const files = {
      'es.umr': annotated('Mi hermana come pan con queso todos los días en la cocina de su casa', 'comer-01'),
      'it.umr': annotated('Non so come si chiama la ragazza che abita nella casa accanto alla nostra', 'come'),
      'new.umr': block(1, 'Dimmi tu come si chiama il ragazzo che lavora nella bottega vicino alla chiesa'),
    };
    assert.match(draft(files, 'new.umr').stderr, /Learning from 1 annotated sentence/);
  });

  it('names a path that has nothing to learn from', () => {
    const { status, stderr } = umr(['draft', '--learn-from', 'none', 'a.umr'], { cwd: folderWith({ 'a.umr': next }) });
    assert.deepEqual([status, /none/.test(stderr)], [2, true]);
  });
});

describe('a draft from a tree', () => {
  /** From `form lemma UPOS features head relation` on each line. */
  const conllu = (...sentences: string[]) =>
    sentences
      .map((sentence) =>
        sentence
          .trim()
          .split('\n')
          .map((line, at) => {
            const [form, lemma, tag, features, head, relation] = line.trim().split(' ');
            return `${[at + 1, form, lemma, tag, '_', features, head, relation, '_', '_'].join('\t')}\n`;
          })
          .join(''),
      )
      .join('\n');
  const fromTree = (sentence: string, files = {}) =>
    draft({ 'umr.json': '{ "language": "es" }', 'a.conllu': conllu(sentence), ...files }, 'a.conllu');
  const PAST = 'Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin';
  const ASSERTED = ':aspect performance :modal-strength full-affirmative';

  it('restores a dropped subject, and shares it between conjuncts', () => {
    const { graphs } = fromTree(`
      Remamos remar VERB ${PAST} 0 root
      y y CCONJ _ 3 cc
      nadamos nadar VERB ${PAST} 1 conj`);
    assert.equal(
      graphs[0],
      `(and :op1 (remar :actor (person :refer-person 1st :refer-number plural) ${ASSERTED}) :op2 (nadar :actor s1p ${ASSERTED}))`,
    );
  });

  it('makes a frame of a copula, and keeps its negation', () => {
    const [graph] = fromTree(`
      Ana Ana PROPN _ 5 nsubj
      Ruiz Ruiz PROPN _ 1 flat:name
      no no ADV Polarity=Neg 5 advmod
      es ser AUX Mood=Ind|Tense=Pres|VerbForm=Fin 5 cop
      alta alto ADJ _ 0 root`).graphs;
    assert.equal(
      graph,
      '(have-mod-91 :ARG1 (person :name (name :op1 "Ana" :op2 "Ruiz")) :ARG2 (alto) :aspect state :polarity - :modal-strength full-negative)',
    );
  });

  it('hangs a relative clause from its noun, and keeps a fraction', () => {
    const [graph] = fromTree(`
      2,5 2,5 NUM _ 2 nummod
      peces pez NOUN Number=Plur 0 root
      que que PRON PronType=Rel 4 obj
      vimos ver VERB ${PAST} 2 acl:relcl`).graphs;
    assert.equal(
      graph,
      `(pez :refer-number plural :quant 2.5 :undergoer-of (ver :actor (person :refer-person 1st :refer-number plural) ${ASSERTED}))`,
    );
  });

  it('carries a negation over to a conjunct that shares its auxiliary or copula, and asks about that', () => {
    const { graphs, stdout } = fromTree(`
      No no ADV Polarity=Neg 3 advmod
      es ser AUX Mood=Ind|Tense=Pres|VerbForm=Fin 3 cop
      alta alto ADJ _ 0 root
      ni ni CCONJ _ 5 cc
      rubia rubio ADJ _ 3 conj`);
    assert.match(graphs[0], /:op2 \(have-mod-91 :ARG1 s1p :ARG2 \(rubio\) :aspect state :polarity - .*full-negative/);
    assert.match(stdout, /# review:.*:polarity/);
  });

  it('reads a negative auxiliary, a case for "without" and a conditional ending', () => {
    const [copula, lacking, condition] = draft(
      {
        'umr.json': '{ "language": "fi" }',
        'a.conllu': conllu(
          `Öğretmen öğretmen NOUN _ 0 root
       değilim değil AUX Number=Sing|Person=1|Polarity=Neg|Tense=Pres 1 aux`,
          `Lähdimme lähteä VERB ${PAST} 0 root
       airoitta airo NOUN Case=Abe 1 obl`,
          `Yağarsa yağ VERB Mood=Cnd|Person=3 2 advcl
       kalırız kal VERB Mood=Ind|Number=Plur|Person=1 0 root`,
        ),
      },
      'a.conllu',
    ).graphs;
    assert.match(copula, /^\(identity-91 :ARG1 \(person :refer-person 1st .*:polarity -/);
    assert.match(lacking, /:instrument \(airo :polarity -\)/);
    assert.match(condition, /:condition \(yağ .*neutral-affirmative\).*neutral-affirmative\)$/);
  });

  describe('with an adposition that may mean "without"', () => {
    const without = (noun: string, marker = 'sin') => `
      Remamos remar VERB ${PAST} 0 root
      ${marker} ${marker} ADP _ 3 case
      ${noun} ${noun} NOUN _ 1 obl`;
    const annotated = (count: number, polarity: string) => ({
      'old.umr': Array.from({ length: count }, (_, at) => `s${at + 1}`)
        .map((s, at) =>
          block(
            at + 1,
            'Nadamos sin gafas',
            `(${s}n / nadar :instrument (${s}g / gafas${polarity}))`,
            `${s}n: 1-1\n${s}g: 3-3`,
          ),
        )
        .join(''),
    });

    it('asks until the project has annotated it, but not about the shortest', () => {
      assert.match(fromTree(without('remos')).stdout, /# review:.*“sin” is not known yet; if it means “without”/);
      assert.doesNotMatch(fromTree(without('remos', 'en')).stdout, /# review:/);
      assert.doesNotMatch(fromTree(without('remos'), annotated(1, '')).stdout, /# review:|:polarity/);
    });

    it('denies the noun as the project has, and asks about that while it has few examples', () => {
      const [once, often] = [1, 3].map((count) => fromTree(without('remos'), annotated(count, ' :polarity -')));
      for (const { graphs } of [once, often]) assert.match(graphs[0], /\(remos :polarity -\).*full-affirmative/);
      assert.match(once.stdout, /# review:.*:polarity/);
      assert.doesNotMatch(often.stdout, /# review:/);
    });

    it('denies a verb after it, and not the speaker who takes part elsewhere', () => {
      const [graph] = fromTree(
        `
        Remamos remar VERB ${PAST} 0 root
        sin sin ADP _ 3 case
        nosotros yo PRON Number=Plur|Person=1|PronType=Prs 1 obl
        sin sin ADP _ 5 mark
        parar parar VERB VerbForm=Inf 1 advcl`,
        annotated(3, ' :polarity -'),
      ).graphs;
      assert.match(graph, /^\(remar :actor \(person :refer-person 1st :refer-number plural\) .*plural :polarity -\)/);
      assert.match(graph, /\(parar [^()]*:polarity -/);
    });
  });

  it('does not assert the second of two infinitives, and asks about the content of a noun', () => {
    const { graphs, stdout } = fromTree(`
      Quisimos querer VERB ${PAST} 0 root
      remar remar VERB VerbForm=Inf 1 xcomp
      y y CCONJ _ 4 cc
      negar negar VERB VerbForm=Inf 2 conj
      rumores rumor NOUN _ 4 obj
      que que SCONJ _ 7 mark
      mentimos mentir VERB ${PAST} 5 acl`);
    assert.match(graphs[0], /:op2 \(negar .*neutral-affirmative\)\) :aspect/);
    assert.match(stdout, /# review:.*mentir :modal-strength/);
  });

  it('knows an infinitive, a passive participle and a relative pronoun in a treebank with few features', () => {
    const [graph] = fromTree(`
      Vimos ver VERB ${PAST} 0 root
      botes bote NOUN _ 1 obj
      pintados pintar VERB Tense=Past 2 acl
      que que PRON _ 5 nsubj
      flotan flotar VERB Mood=Ind|Person=3|Tense=Pres 2 acl:relcl
      para para ADP _ 7 mark
      aprender aprender VERB _ 1 advcl`).graphs;
    assert.match(graph, /\(bote :undergoer-of \(pintar [^()]*\) :actor-of \(flotar [^()]*\)\) :purpose \(aprender /);
  });

  it('keeps the spelling of a name that has no case, and gives a title its name', () => {
    const [graph] = fromTree(`
      Capitana capitán NOUN _ 3 nsubj
      Ruiz Ruiz PROPN _ 1 appos
      visitó visitar VERB Mood=Ind|Person=3|Tense=Past|VerbForm=Fin 0 root
      Estados Estado PROPN Number=Plur 3 obj
      Unidos unido ADJ Number=Plur 4 amod`).graphs;
    assert.match(
      graph,
      /\(capitán :name \(name :op1 "Ruiz"\)\) :undergoer \(country :name \(name :op1 "Estados" :op2 "Unidos"\)/,
    );
  });

  it('takes objects and possessors from agreement', () => {
    const [graph] = fromTree(`
      Ikusi ikusi VERB VerbForm=Part 0 root
      zaitut edun AUX Mood=Ind|Person[abs]=2|Person[erg]=1|VerbForm=Fin 1 aux
      etxean etxe NOUN Case=Ine|Person[psor]=1 1 obl`).graphs;
    assert.match(
      graph,
      /:actor \(person :refer-person 1st\) :place \(etxe :possessor s1p\) :undergoer \(person :refer-person 2nd\)/,
    );
  });

  it('puts a quotation under the verb that follows it', () => {
    const [graph] = fromTree(`
      « « PUNCT _ 2 punct
      Remamos remar VERB ${PAST} 0 root
      » » PUNCT _ 2 punct
      dijo decir VERB Mood=Ind|Person=3|Tense=Past|VerbForm=Fin 2 parataxis
      Ana Ana PROPN _ 4 nsubj`).graphs;
    assert.match(graph, /^\(decir :actor \(person :name .*:theme \(remar .*:quote s1d\)/);
  });

  it("knows the language's dates, countries and its word for or, and asks about another conjunction", () => {
    const sentence = (conjunction: string) => `
      Salimos salir VERB ${PAST} 0 root
      el el DET PronType=Art 3 det
      3 3 NUM _ 1 obl
      de de ADP _ 5 case
      mayo mayo NOUN _ 3 nmod
      a a ADP _ 7 case
      Chile Chile PROPN _ 1 obl
      ${conjunction} ${conjunction} CCONJ _ 9 cc
      Lima Lima PROPN _ 7 conj`;
    assert.match(
      fromTree(sentence('o')).graphs[0],
      /:temporal \(date-entity :month 5 :day 3\) :place \(or :op1 \(country :name/,
    );
    assert.match(fromTree(sentence('u')).stdout, /# review:.*\band\b.*\bor\b/);
  });

  const conditional = `
    Si si SCONJ _ 2 mark
    llueve llover VERB Mood=Ind|Person=3|Tense=Pres|VerbForm=Fin 3 advcl
    debemos deber VERB ${PAST} 0 root
    volver volver VERB VerbForm=Inf 3 xcomp`;

  it('asks about a subordinator that it does not know', () => {
    assert.match(fromTree(conditional).stdout, /# review:.*:condition/);
  });

  it("takes the project's own subordinators", () => {
    const patterns = '{ "constructions": [{ "name": "si", "senses": ["condition"] }] }';
    assert.match(
      fromTree(conditional, { 'umr-patterns.json': patterns }).graphs[0],
      /:condition \(llover .*neutral-affirmative\)/,
    );
  });

  it("takes the project's own modals", () => {
    const [graph] = fromTree(conditional, { 'umr-patterns.json': '{ "modals": { "deber": "partial" } }' }).graphs;
    assert.match(graph, /^\(volver :actor \(person :refer-person 1st .*:modal-strength partial-affirmative\)$/);
  });

  it('gives a graph without errors for any tree, and for any glosses', () => {
    const oneOf = (text: string) => fc.constantFrom(...text.split(' '));
    const row = fc.tuple(
      oneOf('casa Ana 3 1990 mayo año ( "x" a:b s1x - ?'),
      oneOf('VERB VERB NOUN PROPN PRON ADJ ADV NUM DET AUX ADP X'),
      oneOf(
        `_ ${PAST} Polarity=Neg PronType=Rel PronType=Prs|Reflex=Yes Poss=Yes|PronType=Prs Mood=Imp|VerbForm=Fin Case=Ins`,
      ),
      fc.nat(),
      oneOf(
        'nsubj obj obl nmod amod advmod acl:relcl advcl ccomp xcomp conj cc cop case flat nummod appos det aux parataxis',
      ),
    );
    const tree = fc
      .array(row, { minLength: 2, maxLength: 12 })
      .map((rows) =>
        rows
          .map(([form, tag, features, head, relation], at) =>
            [form, form, tag, features, ...(at ? [1 + (head % at), relation] : [0, 'root'])].join(' '),
          )
          .join('\n'),
      );
    const trees = draft(
      { 'umr.json': '{ "language": "es" }', 'a.conllu': conllu(...fc.sample(tree, { seed: 1, numRuns: 300 })) },
      'a.conllu',
    );
    assert.ok(trees.graphs.filter(Boolean).length > 290);

    const word = oneOf(
      'na-/1SG_kuru/go u-/NEG_sawi/see_-ta/3S>2PL tapu/boat_-mi/INS ama/not mo/two 7/7 ni/3PL (a/x) si-/1.POSS_nomo/mother_-ka/PL',
    );
    const lines = fc.sample(fc.array(word, { minLength: 1, maxLength: 8 }), { seed: 1, numRuns: 150 });
    const text = lines.map((words, at) => glossed(at + 1, words.join(' | ').replaceAll('_', ' '))).join('');
    const known = trees.stdout.replace(/^# (?:status|review|relations):.*\n/gm, '');
    for (const files of [{}, { 'known.umr': known }]) {
      assert.ok(
        draft({ 'umr.json': '{ "language": "es" }', 'a.umr': text, ...files }, 'a.umr').graphs.filter(Boolean).length >
          140,
      );
    }
  });
});
