import fc from 'fast-check';
import { printNode } from '../../server/src/syntax/print';

export const SEEDED = { seed: 20240520, numRuns: 200 };

const concepts = fc.constantFrom('boat', 'row-01', 'person', 'island', 'see-01', 'rope', 'tide');
const roles = fc.constantFrom(':ARG0', ':ARG1', ':ARG1-of', ':manner', ':topic', ':part-of', ':mod');

/** The text of a sentence block with a random graph: reentrancies, attributes, comments and either kind of line end. */
export const sentenceText = (dialect: 'amr' | 'umr') =>
  fc
    .record({
      nodes: fc.array(fc.tuple(concepts, roles, fc.nat(), fc.boolean()), { minLength: 2, maxLength: 9 }),
      references: fc.array(fc.tuple(fc.nat(), fc.constantFrom(':purpose', ':instrument-of'), fc.nat()), {
        maxLength: 3,
      }),
      step: fc.constantFrom('  ', '    ', '\t'),
      lineBreak: fc.constantFrom('\n', '\r\n'),
      style: fc.constantFrom('plain', 'comments', 'one line'),
    })
    .map(({ nodes, references, step, lineBreak, style }) => {
      const prefix = dialect === 'umr' ? 's1x' : 'x';
      const tree = nodes.map(([concept], at) => ({ variable: `${prefix}${at + 1}`, concept, branches: [] }));
      nodes.forEach(([, role, parent, negated], at) => {
        if (at) tree[parent % at].branches.push([role, tree[at]]);
        if (negated) tree[at].branches.push([':polarity', '-']);
      });
      const linked = new Set();
      for (const [from, role, to] of references) {
        const [source, target] = [tree[from % tree.length], tree[to % tree.length]];
        const pair = [source.variable, target.variable].sort().join();
        if (source !== target && !linked.has(pair)) source.branches.push([role, target.variable]);
        linked.add(pair);
      }
      let graph = printNode(tree[0], { step });
      if (style === 'one line') graph = graph.replace(/\n\s*/g, ' ');
      if (style === 'comments') graph = graph.replace(/\n/g, (_, at) => (at % 3 ? '\n' : ` # note ${at}\n`));
      const text = dialect === 'amr' ? `# ::snt We row .\n${graph}\n\n` : umrBlock(graph, tree);
      return text.replaceAll('\n', lineBreak);
    });

function umrBlock(graph, tree) {
  const relations = tree.slice(0, 3).map(({ variable }) => `(author :full-affirmative ${variable})`);
  return `${'#'.repeat(80)}
# :: snt1
Index: 1  2   3
Words: We row .

# sentence level graph:
${graph}

# alignment:
${tree.map(({ variable }) => `${variable}: 0-0`).join('\n')}

# document level annotation:
(s1s0 / sentence
    :modal (${relations.join('\n        ')}))


`;
}
