import assert from 'node:assert/strict';
import { umr } from './support/cli';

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
