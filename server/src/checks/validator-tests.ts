/** The test ids of the official validator, validate.py of ufal/umrtools. */
export const VALIDATOR_TESTS = `
  coref-entity-event-mismatch coref-wiki-mismatch cross-sentence-alignment cross-sentence-reference cycle
  duplicate-alignment duplicate-ilg empty-token extra-closing-bracket extra-empty-line extra-opening-bracket
  internal-error invalid-alignment invalid-attribute invalid-document-level invalid-ilg invalid-line
  invalid-sentence invalid-sentence-level invalid-token-index invalid-token-range misplaced-comment
  misplaced-document-relation missing-alignment missing-attribute missing-closing-bracket missing-concept-string
  missing-empty-line missing-heading-alignment missing-heading-sentence-level missing-ilg missing-incoming-name
  missing-morphemes missing-node-definition missing-outgoing-name missing-sent-id missing-sentence
  missing-sentence-concept missing-slash missing-temporal missing-variable missing-words morpheme-gloss-mismatch
  morpheme-word-mismatch multiple-sent-id non-unique-node-id non-unique-sent-id non-unix-newline obsolete-ilg
  overlapping-alignment premature-closing-bracket repeated-relation sentence-level-modal-strength
  sentence-word-mismatch skipped-op-relation spurious-index temporal-depends-on temporal-mismatch
  tokens-in-sent-id-comment tokens-vs-ilg too-few-blocks too-many-blocks trailing-whitespace unaligned-token
  unexpected-attribute unexpected-value unicode-normalization unknown-document-relation
  unknown-document-relation-group unknown-node-id unknown-relation value-wrong-chars word-gloss-mismatch
  wrong-incoming-name wrong-node-order wrong-outgoing-name
`
  .trim()
  .split(/\s+/);

/** Those that no check covers, and why. */
export const DROPPED_TESTS: Readonly<Record<string, string>> = {
  'internal-error': 'It reports a crash of the validator, not a fault of the file.',
  'missing-sentence': 'The validator has it turned off. A translation is of use without the untokenised sentence.',
  'temporal-depends-on': 'The validator has it turned off, as the guidelines call for :depends-on.',
  'wrong-node-order': 'The validator has it turned off, as the guidelines fix no order for the two nodes.',
};
