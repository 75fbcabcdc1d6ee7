import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { folderWith, umr } from './support/cli';

describe('umr new', () => {
  const words = (input: string, ...options: string[]) =>
    Array.from(umr(['new', ...options, '-'], { input }).stdout.matchAll(/^Words: +(.*)/gm), ([, line]) =>
      line.replace(/ +/g, ' '),
    );

  it('finds English sentences across wrapped lines, under a title', () => {
    const text = '\ufeffThe Ferry\r\nDr. Lund didn’t wait for the\r\nferry. She rowed!\r\n';
    assert.deepEqual(words(text), ['The Ferry', 'Dr. Lund did n’t wait for the ferry .', 'She rowed !']);
  });

  it('keeps apostrophes and hyphens inside the words of other languages', () => {
    assert.deepEqual(words("“Ha'e, ’ání-go hé3'?” Kø 3,5."), ["“ Ha'e , ’ání-go hé3' ? ”", 'Kø 3,5 .']);
  });

  it('ends no sentence at a title, an ordinal or a closing guillemet', () => {
    assert.deepEqual(words('Mr. Smith met Dr. Jones.'), ['Mr. Smith met Dr. Jones .']);
    assert.deepEqual(words('Dr. Müller kam am 3. Mai. Er ging.'), ['Dr. Müller kam am 3. Mai .', 'Er ging .']);
    assert.deepEqual(words('« Bonjour ! » dit-il.'), ['« Bonjour ! » dit-il .']);
    assert.deepEqual(words('To je pes. Ne-li víc.'), ['To je pes .', 'Ne-li víc .']);
    assert.deepEqual(words('1. The boy rowed.'), ['1 . The boy rowed .']);
  });

  it('refuses CoNLL-U whose tabs have become spaces', () => {
    assert.match(umr(['new', '-'], { input: '1 Hi hi INTJ _ _ 0 root _ _\n' }).stderr, /need tabs/);
  });

  it('segments scripts that have no spaces', () => {
    assert.deepEqual(
      words('我们今天回家。你呢？').map((line) => line.split(' ').length > 2),
      [true, true],
    );
  });

  it('keeps tokenised lines as they are', () => {
    assert.deepEqual(words("it's  here. Yes\nno\n", '--tokenized'), ["it's here. Yes", 'no']);
  });

  it('reads CoNLL-U, with its ids and word classes', () => {
    const row = (id, form, tag) => `${id}\t${form}\t_\t${tag}\t_\t_\t0\t_\t_\t_\n`;
    const input = `# sent_id = a-1\n# text = Al mar\n${row('1-2', 'Al', '_')}${row(1, 'A', 'ADP')}${row(2, 'el', 'DET')}${row(3, 'mar', 'NOUN')}\n`;
    assert.match(
      umr(['new', '-'], { input }).stdout,
      /sent_id = a-1\n# :: snt1\n.*\nWords: +A +el +mar\nPart of Speech: ADP DET NOUN\n/,
    );
  });

  it('gives a document without errors, and never overwrites a file', () => {
    const cwd = folderWith({ 'a.txt': 'The gulls slept. We rowed.' });
    assert.equal(umr(['new', 'a.txt', '--out', 'a.umr'], { cwd }).status, 0);
    assert.equal(umr(['check', '--format', 'json', 'a.umr'], { cwd }).stdout.trim(), '[]');
    assert.equal(umr(['new', 'a.txt', '--out', 'a.txt'], { cwd }).status, 2);
    assert.equal(readFileSync(`${cwd}/a.txt`, 'utf8'), 'The gulls slept. We rowed.');
  });
});

describe('umr search', () => {
  const input = `(g / give-01 :ARG0 (p / person) :ARG2 (p2 / person :name (n / name :op1 "Nora")))\n
(p / person :ARG2-of (g2 / give-01 :ARG0 p :polarity -))\n\n(g3 / give-up-07 :ARG2 (d / dog))`;
  const found = (pattern: string) =>
    JSON.parse(umr(['search', '--format', 'json', pattern, '-'], { input }).stdout).map(({ variable }) => variable);

  it('finds an edge whichever way it is written', () =>
    assert.deepEqual(found('(* / give-01 :ARG2 (* / person))'), ['g', 'g2']));
  it('takes a bare concept or role', () =>
    assert.deepEqual([found('give-*'), found(':polarity -')], [['g', 'g2', 'g3'], ['g2']]));
  it('takes an inverse role before a star', () => assert.deepEqual(found('(* / person :ARG2-of *)'), ['p2', 'p']));
  it('takes a role without a value', () => assert.deepEqual(found(':name'), ['p2']));
  it('matches constants and reentrancies', () => {
    assert.deepEqual(found('(* / * :name (* / name :op* nora))'), ['p2']);
    assert.deepEqual(found('(* / * :ARG0 (x / *) :ARG2 x)'), ['g2']);
  });
  it('explains a bad pattern', () => {
    const { status, stderr } = umr(['search', '(* / give-01', '-'], { input });
    assert.deepEqual([status, /never closed/.test(stderr)], [2, true]);
  });
});

describe('umr', () => {
  it('has help with an example for every command', () => {
    const commands = Array.from(
      umr(['--help']).stdout.matchAll(/^ {2}([a-z]+) (?!\[command)[[<]/gm),
      ([, name]) => name,
    );
    assert.ok(commands.length >= 10);
    for (const command of commands)
      assert.match(umr([command, '--help']).stdout, new RegExp(`Examples?:\\n.*umr ${command}`));
  });

  it('exits with 2 when it cannot run', () => {
    for (const args of [
      ['nonsense'],
      ['check'],
      ['check', '--format', 'xml', 'examples'],
      ['score', 'no.amr', 'no.amr'],
    ]) {
      assert.equal(umr(args).status, 2, args.join(' '));
    }
  });
});
